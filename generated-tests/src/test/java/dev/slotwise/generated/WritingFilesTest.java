package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Slot;
import dev.slotwise.caesar2.save.SampleSave;
import dev.slotwise.caesar2.save.SaveFiles;
import java.io.IOException;
import java.io.RandomAccessFile;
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
  private static final String OLD = "0A 0B 0C 0D 0E";
  private static final String NEW = "01 02 00 00 00";

  private final TollReader toll = TollReader.wrap(bytes("EE " + NEW + " EE"), 1);

  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void writeOldFile() throws IOException {
    file = Files.write(folder.resolve("toll.bin"), bytes(OLD));
  }

  @Test
  void fileIsReplacedWholeAndNothingElseIsLeft() throws IOException {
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

  @ParameterizedTest
  @ValueSource(strings = {"0A", OLD + " 0F"})
  void fileOfAnotherSizeIsNotReplaced(String content) throws IOException {
    Files.write(file, bytes(content));

    assertThat(assertThrows(IOException.class, () -> toll.writeTo(file)))
        .hasMessageThat()
        .contains("Toll takes 5 bytes");
    assertThat(contentOf(file)).isEqualTo(content);
  }

  @Test
  void partOfASaveDoesNotReplaceTheSaveAndNamesTheWayOut() throws IOException {
    Path save = folder.resolve("ROME.SAV");
    SampleSave.create().writeTo(save);

    IOException refusal =
        assertThrows(
            IOException.class, () -> SaveFiles.edit(save).state().setDenarii(1).writeTo(save));

    assertThat(refusal).hasMessageThat().contains("read(file, offset) and writeAt(file, offset)");
    assertThat(Files.size(save)).isEqualTo(225_745);
  }

  @Test
  void emptyFileIsFilled() throws IOException {
    toll.writeTo(Files.write(file, new byte[0]));

    assertThat(contentOf(file)).isEqualTo(NEW);
  }

  @Layout(size = 5, partial = true)
  @Magic(offset = 0, text = "TL")
  interface Stamped {}

  @Layout(size = 6, partial = true)
  interface Holder {
    @Slot(offset = 1, size = 5)
    Stamped stamped();
  }

  @Test
  void fileWithAnotherMagicIsNotReplacedButABlankOneIs() throws IOException {
    var holder = WritingFilesTest_HolderWriter.create();
    Files.write(file, bytes("00 4D 5A 00 00 00"));

    assertThat(assertThrows(IOException.class, () -> holder.writeTo(file)))
        .hasMessageThat()
        .contains("another kind of file");
    assertThat(contentOf(file)).isEqualTo("00 4D 5A 00 00 00");

    holder.writeTo(Files.write(file, new byte[6]));
    holder.writeTo(file);
    assertThat(contentOf(file)).isEqualTo("00 54 4C 00 00 00");
  }

  @Test
  void recordInsideALongerFileIsEditedAlone() throws IOException {
    Files.write(file, bytes("AA " + OLD + " " + OLD + " BB"));
    TollWriter first = TollWriter.read(file, 1).setGate((byte) 1);
    TollWriter second = TollWriter.read(file, 6).setFee(2);

    first.writeAt(file, 1);
    second.writeAt(file, 6);

    assertThat(contentOf(file)).isEqualTo("AA 01 0B 0C 0D 0E 0A 02 00 00 00 BB");
  }

  @Test
  void recordPastFourGibibytesIsReached() throws IOException {
    try (RandomAccessFile disk = new RandomAccessFile(file.toFile(), "rw")) {
      disk.setLength(6L << 30);
      toll.writeAt(file, 5L << 30);

      disk.seek(5L << 30);
      assertThat(disk.readShort()).isEqualTo(0x0102);
    }
    assertThat(TollReader.read(file, 5L << 30).fee()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(longs = {-1, 1, Long.MAX_VALUE})
  void recordOutsideTheFileIsRefused(long offset) throws IOException {
    String message = file + ": the file has 5 bytes; Toll takes 5 bytes from offset " + offset;

    assertThat(assertThrows(IOException.class, () -> toll.writeAt(file, offset)))
        .hasMessageThat()
        .isEqualTo(message);
    assertThat(assertThrows(IOException.class, () -> TollReader.read(file, offset)))
        .hasMessageThat()
        .isEqualTo(message);
    assertThat(contentOf(file)).isEqualTo(OLD);
  }

  @Test
  void writeAtCreatesNoFile() throws IOException {
    assertThrows(NoSuchFileException.class, () -> toll.writeAt(folder.resolve("none"), 0));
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

    assertThat(assertThrows(IOException.class, () -> toll.writeTo(lost)))
        .hasMessageThat()
        .isEqualTo(lost + ": its folder is missing, or not writable");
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
