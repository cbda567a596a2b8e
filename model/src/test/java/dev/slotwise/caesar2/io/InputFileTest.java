package dev.slotwise.caesar2.io;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputFileTest {
  @TempDir Path folder;

  @Test
  void fileIsReadUpToTheLimitAndRefusedPastIt() throws IOException {
    Path file = Files.write(folder.resolve("file"), new byte[] {1, 2, 3});

    assertThat(InputFile.read(file, 3, "a toy")).isEqualTo(new byte[] {1, 2, 3});
    assertRefused(file, "the file has 3 bytes; the limit for a toy is 2");
  }

  @Test
  void folderAndMissingFileAreToldApart() {
    assertRefused(folder, "a folder, not a file");
    assertRefused(folder.resolve("none"), "no such file");
  }

  private static void assertRefused(Path path, String reason) {
    assertThat(assertThrows(IOException.class, () -> InputFile.read(path, 2, "a toy")))
        .hasMessageThat()
        .isEqualTo(path + ": " + reason);
  }
}
