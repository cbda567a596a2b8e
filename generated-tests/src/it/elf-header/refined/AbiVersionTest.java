package example.elf;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

/** Joins the other tests once the layout has its new slot. */
class AbiVersionTest {
  @Test
  void readerWriterAndOffsetsHaveTheNewSlot() {
    byte[] bytes = Elf64HeaderWriter.create().setAbiVersion(200).toByteArray();

    assertEquals((byte) 200, bytes[8]);
    assertEquals(200, Elf64HeaderReader.wrap(bytes).abiVersion());
    assertEquals(8, Elf64HeaderOffsets.ABI_VERSION_OFFSET);
  }

  @Test
  void schemaHasTheNewSlot() throws IOException {
    try (InputStream schema = Elf64Header.class.getResourceAsStream("Elf64Header.slotwise.json")) {
      assertTrue(new String(schema.readAllBytes(), StandardCharsets.UTF_8).contains("abiVersion"));
    }
  }
}
