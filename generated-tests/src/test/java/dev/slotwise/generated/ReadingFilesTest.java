package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.generated.Hex.bytes;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingFilesTest {
  @TempDir Path folder;

  @Test
  void fileIsLoadedSoThatAWriterLeavesItAlone() throws IOException {
    Path file = Files.write(folder.resolve("toll.bin"), bytes("03 04 01 00 00"));

    TollWriter.read(file).setFee(9);

    assertThat(TollReader.read(file).fee()).isEqualTo(260);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 4, 6})
  void wrongLengthNamesThePathAndBothSizes(int length) throws IOException {
    Path file = Files.write(folder.resolve("toll.bin"), new byte[length]);

    assertThat(refusalOf(file))
        .hasMessageThat()
        .isEqualTo(
            file
                + ": the file has "
                + length
                + " bytes; Toll takes 5 bytes"
                + (length < 5
                    ? ""
                    : ". For a record inside a longer file, use read(file, offset) and writeAt(file, offset)"));
  }

  @Test
  void folderIsCalledAFolder() {
    assertThat(refusalOf(folder))
        .hasMessageThat()
        .isEqualTo(folder + ": a folder, not a file; Toll takes 5 bytes");
  }

  @Test
  void missingPathIsNamed() {
    Path missing = folder.resolve("missing.bin");

    IOException refusal = refusalOf(missing);

    assertThat(refusal).isInstanceOf(NoSuchFileException.class);
    assertThat(refusal).hasMessageThat().isEqualTo(missing + ": no such file; Toll takes 5 bytes");
  }

  @Test
  void hugeFileIsRefusedUnread() throws IOException {
    // No array could hold it, and cut to an int its size would be just right.
    long size = (1L << 32) + 5;
    Path file = folder.resolve("huge.bin");
    try (FileChannel channel =
        FileChannel.open(
            file,
            StandardOpenOption.CREATE_NEW,
            StandardOpenOption.WRITE,
            StandardOpenOption.SPARSE)) {
      channel.write(ByteBuffer.allocate(1), size - 1);
    }

    assertThat(refusalOf(file)).hasMessageThat().contains("has 4294967301 bytes; Toll takes 5");
  }

  private static IOException refusalOf(Path path) {
    return assertThrows(IOException.class, () -> TollReader.read(path));
  }
}
