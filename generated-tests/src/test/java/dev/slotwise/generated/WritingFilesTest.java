package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WritingFilesTest {
  private static final String OLD = "0A 0B 0C 0D 0E 0F 10";
  private static final String NEW = "01 02 00 00 00";

  private final TollReader toll = TollReader.wrap(bytes("EE " + NEW + " EE"), 1);

  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void writeOldFile() throws IOException {
    file = Files.write(folder.resolve("toll.bin"), bytes(OLD));
  }

  @Test
  void longerFileIsReplacedWholeAndNothingElseIsLeft() throws IOException {
    toll.writeTo(file);

    assertThat(contentOf(file)).isEqualTo(NEW);
    assertThat(filesInFolder()).containsExactly(file);
  }

  @Test
  void failedWriteLeavesTheOldFileWholeAndNoTemporaryFile() throws IOException {
    // An interrupt fails the channel's write. Unlike a permission, it stops root too.
    Thread.currentThread().interrupt();
    IOException failure;
    try {
      failure = assertThrows(IOException.class, () -> toll.writeTo(file));
    } finally {
      Thread.interrupted();
    }

    assertThat(failure).hasMessageThat().startsWith(file + ": not written");
    assertThat(contentOf(file)).isEqualTo(OLD);
    assertThat(filesInFolder()).containsExactly(file);
  }

  @Test
  void folderIsNotReplaced() throws IOException {
    Path empty = Files.createDirectory(folder.resolve("saves"));

    assertThat(assertThrows(IOException.class, () -> toll.writeTo(empty)))
        .hasMessageThat()
        .isEqualTo(empty + ": not a writable file");
    assertThat(Files.isDirectory(empty)).isTrue();
  }

  @Test
  void missingFolderIsReportedUnderTheCallersPath() {
    Path lost = folder.resolve("missing").resolve("toll.bin");

    assertThat(assertThrows(NoSuchFileException.class, () -> toll.writeTo(lost)))
        .hasMessageThat()
        .isEqualTo(lost + ": no such folder");
  }

  @ParameterizedTest
  @ValueSource(strings = {"rw-r--r--", "rw-------", "rwxrwxrwx"})
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "no POSIX modes")
  void fileKeepsItsMode(String mode) throws IOException {
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));

    toll.writeTo(file);

    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file))).isEqualTo(mode);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "no POSIX modes")
  void newFileGetsTheModeOfAnyOtherNewFile() throws IOException {
    Path fresh = folder.resolve("fresh.bin");

    toll.writeTo(fresh);

    assertThat(contentOf(fresh)).isEqualTo(NEW);
    assertThat(Files.getPosixFilePermissions(fresh)).isEqualTo(Files.getPosixFilePermissions(file));
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege")
  void chainOfLinksStaysAndItsTargetIsWritten() throws IOException {
    Path inner = Files.createSymbolicLink(folder.resolve("inner"), file.getFileName());
    Path outer = Files.createSymbolicLink(folder.resolve("outer"), inner);

    toll.writeTo(outer);

    assertThat(Files.readSymbolicLink(outer).toString()).isEqualTo(inner.toString());
    assertThat(Files.readSymbolicLink(inner).toString()).isEqualTo("toll.bin");
    assertThat(contentOf(file)).isEqualTo(NEW);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege")
  void danglingLinkGetsItsTarget() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("fresh.bin"));

    toll.writeTo(link);

    assertThat(contentOf(folder.resolve("fresh.bin"))).isEqualTo(NEW);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege")
  void loopOfLinksIsRefused() throws IOException {
    Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));

    assertThrows(IOException.class, () -> toll.writeTo(loop));
    assertThat(Files.isSymbolicLink(loop)).isTrue();
  }

  private static String contentOf(Path path) throws IOException {
    return hex(Files.readAllBytes(path));
  }

  private List<Path> filesInFolder() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }
}
