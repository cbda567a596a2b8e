package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;
import static dev.slotwise.generated.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.Count;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Overlay;
import dev.slotwise.Slot;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MagicTest {
  @Layout(size = 4)
  @Magic(offset = 0, text = "C2")
  @Magic(offset = 3, bytes = 0xFE)
  interface Chunk {
    @Slot(offset = 2, size = 1)
    byte kind();
  }

  @Layout(size = 12)
  interface Archive {
    @Slot(offset = 0, size = 4)
    Chunk head();

    @Slot(offset = 4, size = 8)
    @Count(2)
    Chunk entry(int index);
  }

  @Layout(size = 4)
  interface Packet {
    @Slot(offset = 0, size = 4)
    byte[] body();

    @Slot(offset = 0, size = 4)
    @Overlay
    Chunk chunk();

    @Slot(offset = 0, size = 4)
    @Overlay
    @Count(1)
    Chunk chunks(int index);
  }

  private static final String ARCHIVE = "43 32 00 FE 43 32 00 FE 43 32 00 FE";

  @Test
  void createFillsInOwnAndNestedMagic() {
    assertThat(hex(MagicTest_ChunkWriter.create().toByteArray())).isEqualTo("43 32 00 FE");
    assertThat(hex(MagicTest_ArchiveWriter.create().toByteArray())).isEqualTo(ARCHIVE);
  }

  @Test
  void wrongMagicIsRefusedWithBothValuesAndItsPlace() {
    byte[] bytes = bytes("EE 43 33 07 FE");

    assertThat(assertRefused(bytes, () -> MagicTest_ChunkWriter.wrap(bytes, 1)))
        .endsWith("Chunk has the magic 43 32 at its byte 0, but found 43 33 at offset 1");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 3, 4, 11})
  void oneWrongByteInANestedLayoutOrAnArrayIsFound(int wrong) {
    byte[] bytes = bytes(ARCHIVE);
    bytes[wrong] = 0;
    ByteBuffer direct = ByteBuffer.allocateDirect(12).put(0, bytes);

    assertThat(MagicTest_ArchiveReader.matches(bytes, 0)).isFalse();
    assertThrows(IllegalArgumentException.class, () -> MagicTest_ArchiveReader.wrap(bytes));
    assertThrows(IllegalArgumentException.class, () -> MagicTest_ArchiveReader.wrap(direct));
    assertThrows(IllegalArgumentException.class, () -> MagicTest_ChunkReader.list(bytes, 0, 3));
    assertThrows(IllegalArgumentException.class, () -> MagicTest_ChunkWriter.list(direct, 0, 3));
  }

  @ParameterizedTest
  @CsvSource({"1, true", "0, false", "2, false", "-1, false", "2147483647, false"})
  void matchesAnswersForAnyOffset(int offset, boolean expected) {
    assertThat(MagicTest_ArchiveReader.matches(bytes("EE " + ARCHIVE), offset)).isEqualTo(expected);
  }

  @Test
  void wrongMagicInAFileOrStreamIsAnIoError(@TempDir Path folder) throws IOException {
    byte[] bytes = bytes("43 32 07 00");
    Path file = Files.write(folder.resolve("chunk.bin"), bytes);

    assertThat(assertThrows(IOException.class, () -> MagicTest_ChunkReader.read(file)))
        .hasMessageThat()
        .startsWith(file + ": MagicTest.Chunk has the magic FE");
    assertThrows(
        IOException.class, () -> MagicTest_ChunkReader.read(new ByteArrayInputStream(bytes)));
  }

  @Test
  void checkMagicFindsDamageDoneAfterOpening() {
    byte[] bytes = bytes(ARCHIVE);
    var archive = MagicTest_ArchiveWriter.wrap(bytes);
    assertThat(archive.checkMagic()).isSameInstanceAs(archive);

    bytes[8] = 0;
    assertThrows(IllegalArgumentException.class, archive::checkMagic);
  }

  @Test
  void magicUnderAnOverlayIsCheckedOnlyOnAccess() {
    var packet = MagicTest_PacketReader.wrap(bytes("01 02 03 04"));

    assertThat(packet.toString()).contains("body=01020304");
    assertThrows(IllegalArgumentException.class, packet::chunk);
    assertThrows(IllegalArgumentException.class, () -> packet.chunks(0));
    assertThrows(IllegalArgumentException.class, () -> packet.chunks().get(0));
  }

  @Test
  void magicUnderAnOverlayIsWrittenOnlyWhenThatReadingIsChosen() {
    var packet = MagicTest_PacketWriter.create();
    assertThat(hex(packet.toByteArray())).isEqualTo("00 00 00 00");

    packet.setChunk(MagicTest_ChunkWriter.create()).chunk().setKind((byte) 7);
    assertThat(hex(packet.toByteArray())).isEqualTo("43 32 07 FE");
  }
}
