package dev.slotwise.caesar2.save;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaveFilesTest {
  @TempDir Path folder;

  @Test
  void fullSizeFileIsRewrittenByteForByte() throws IOException {
    Path original = fileOf(RandomSaves.bytes(new Random(1)));
    Path copy = folder.resolve("COPY.SAV");

    SaveFiles.read(original).writeTo(copy);

    assertThat(Files.mismatch(original, copy)).isEqualTo(-1);
  }

  @Test
  void editReachesTheFileOnlyWhenWritten() throws IOException {
    byte[] empty = new byte[225_745];
    Path file = fileOf(empty);
    SaveGameWriter save = SaveFiles.edit(file);

    save.state().setDenarii(7);
    assertThat(Arrays.mismatch(Files.readAllBytes(file), empty)).isEqualTo(-1);

    save.writeTo(file);
    assertThat(Arrays.mismatch(Files.readAllBytes(file), empty)).isEqualTo(207_340);
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 225_745, 270_000})
  void portFormatIsRefusedByNameWhateverItsLength(int length) throws IOException {
    Path file = fileOf(ByteBuffer.allocate(length).put(4, "C2SV".getBytes(US_ASCII)).array());

    assertRefused(file, "C2SV", "port");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 3, 7, 221_745, 225_744, 225_746})
  void otherLengthIsRefusedWithBothSizes(int length) throws IOException {
    assertRefused(fileOf(new byte[length]), "225745", " " + length);
  }

  @Test
  void fileTooLargeForAnArrayIsRefusedUnread() throws IOException {
    Path file = folder.resolve("HUGE.SAV");
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength(3_000_000_000L);
    }

    assertRefused(file, "225745", "3000000000");
  }

  @Test
  void folderIsRefused() {
    assertRefused(folder, "225745");
  }

  @Test
  void missingPathIsRefused() {
    assertRefused(folder.resolve("NONE.SAV"), "225745");
  }

  private Path fileOf(byte[] bytes) throws IOException {
    return Files.write(folder.resolve("GAME.SAV"), bytes);
  }

  private static void assertRefused(Path path, String... details) {
    String message = assertThrows(IOException.class, () -> SaveFiles.read(path)).getMessage();
    assertThat(message).contains(path.toString());
    for (String detail : details) {
      assertThat(message).contains(detail);
    }
    assertThat(assertThrows(IOException.class, () -> SaveFiles.edit(path)))
        .hasMessageThat()
        .isEqualTo(message);
  }
}
