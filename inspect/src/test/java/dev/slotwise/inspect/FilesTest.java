package dev.slotwise.inspect;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FilesTest {
  @TempDir Path folder;

  @Test
  void writeToADocumentThatWasReadLeavesTheFileAlone() throws IOException {
    Path file = Files.write(folder.resolve("toll"), Tolls.bytes());
    Document toll = Document.read(Tolls.LAYOUT, file);

    toll.value("fee").set(7);

    assertThat(toll.value("fee").asLong()).isEqualTo(7);
    assertThat(Files.readAllBytes(file)).isEqualTo(Tolls.bytes());
  }

  @Test
  void editThatThrowsStoresNothing() throws IOException {
    Path file = Files.write(folder.resolve("toll"), Tolls.bytes());

    assertThrows(
        InspectException.class,
        () ->
            Document.edit(
                Tolls.LAYOUT,
                file,
                toll -> {
                  toll.value("fee").set(7);
                  toll.value("wagons").set(99);
                }));

    assertThat(Files.readAllBytes(file)).isEqualTo(Tolls.bytes());
  }

  /**
   * At each of these offsets the fee lies across two pages, and at the last across two mappings.
   */
  @ParameterizedTest
  @ValueSource(longs = {4096 - 3, (1L << 25) - 3, (5L << 30) - 3})
  void recordIsEditedAtAnyOffset(long offset) throws IOException {
    Path path = folder.resolve("disk");
    try (RandomAccessFile disk = new RandomAccessFile(path.toFile(), "rw")) {
      disk.seek(offset);
      disk.write(Tolls.bytes());

      Document.edit(Tolls.LAYOUT, path, offset, toll -> toll.value("fee").set(0xABCD));

      byte[] stored = new byte[23];
      disk.seek(offset);
      disk.readFully(stored);
      assertThat(stored).isEqualTo(Tolls.bytesWith(2, "cdab"));
    }
    assertThat(Document.read(Tolls.LAYOUT, path, offset).node("cells[1]").offset())
        .isEqualTo(offset + 17);
  }

  @ParameterizedTest
  @ValueSource(longs = {-1, 1, Long.MAX_VALUE})
  void recordOutsideTheFileIsRefused(long offset) throws IOException {
    Path file = Files.write(folder.resolve("toll"), Tolls.bytes());

    assertThat(
            assertThrows(InspectException.class, () -> Document.read(Tolls.LAYOUT, file, offset)))
        .hasMessageThat()
        .isEqualTo(file + ": the file has 23 bytes; Toll takes 23 bytes from offset " + offset);
  }
}
