package dev.slotwise.caesar2.io;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs POSIX modes and symbolic links")
class AtomicFileTest {
  private static final byte[] NEW = {'n', 'e', 'w'};

  private static final AtomicFile.Guard ANY = existing -> {};

  @TempDir Path folder;

  @Test
  void longerFileIsReplacedWholeAndDatedAnew() throws IOException {
    Path file = Files.setLastModifiedTime(oldFile(), FileTime.fromMillis(0));

    AtomicFile.write(file, NEW, ANY);

    assertThat(Files.readString(file)).isEqualTo("new");
    assertThat(Files.getLastModifiedTime(file).toMillis()).isGreaterThan(0);
    assertThat(names()).containsExactly("file");
  }

  @Test
  void newFileGetsTheUsualMode() throws IOException {
    AtomicFile.write(folder.resolve("fresh"), NEW, ANY);

    assertThat(Files.getPosixFilePermissions(folder.resolve("fresh")))
        .isEqualTo(Files.getPosixFilePermissions(oldFile()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"rw-------", "rw-r--r--", "rwxrwxrwx"})
  void modeStays(String mode) throws IOException {
    Path file = Files.setPosixFilePermissions(oldFile(), PosixFilePermissions.fromString(mode));

    AtomicFile.write(file, NEW, ANY);

    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file))).isEqualTo(mode);
  }

  @Test
  void chainOfRelativeLinksStaysAndItsEndIsWritten() throws IOException {
    Path file = oldFile();
    Path inner = Files.createDirectory(folder.resolve("sub")).resolve("inner");
    Files.createSymbolicLink(inner, Path.of("../file"));
    Path outer = Files.createSymbolicLink(folder.resolve("outer"), Path.of("sub/inner"));

    AtomicFile.write(outer, NEW, ANY);

    assertThat(Files.readString(file)).isEqualTo("new");
    assertThat(Files.isSymbolicLink(outer) && Files.isSymbolicLink(inner)).isTrue();
  }

  @Test
  void danglingLinkGetsItsFile() throws IOException {
    AtomicFile.write(Files.createSymbolicLink(folder.resolve("link"), Path.of("file")), NEW, ANY);

    assertThat(Files.readString(folder.resolve("file"))).isEqualTo("new");
  }

  @Test
  void circleOfLinksFolderAndMissingFolderAreRefusedByName() throws IOException {
    assertRefused(
        Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop")), "not a writable file");
    assertRefused(folder, "not a writable file");
    assertRefused(folder.resolve("none/file"), "its folder is missing, or not writable");
    assertThat(names()).containsExactly("loop");
  }

  @Test
  void readOnlyFileIsRefused() throws IOException {
    Path file =
        Files.setPosixFilePermissions(oldFile(), PosixFilePermissions.fromString("r--r--r--"));
    assumeFalse(Files.isWritable(file), "the superuser may write any file");

    assertRefused(file, "not a writable file");
  }

  @Test
  void failureHalfWayLeavesTheOldFileAndNoDraft() throws IOException {
    Path file = oldFile();

    // An interrupt fails the channel's write. Unlike a permission, it stops root too.
    Thread.currentThread().interrupt();
    try {
      assertRefused(file, "not written");
    } finally {
      Thread.interrupted();
    }

    assertThat(Files.readString(file)).isEqualTo("old and long");
    assertThat(names()).containsExactly("file");
  }

  private Path oldFile() throws IOException {
    return Files.writeString(folder.resolve("file"), "old and long");
  }

  private List<String> names() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).toList();
    }
  }

  private static void assertRefused(Path path, String reason) {
    assertThat(assertThrows(IOException.class, () -> AtomicFile.write(path, NEW, ANY)))
        .hasMessageThat()
        .isEqualTo(path + ": " + reason);
  }
}
