package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;
import static dev.slotwise.generated.Refusals.faultOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WholeFilesTest {
  @Layout(size = 2)
  @Magic(offset = 0, text = "B")
  interface Box {
    @Slot(offset = 1, size = 1)
    byte length();

    @Part(size = "length")
    byte[] data();

    @Part(at = "size(data) + 2")
    Box next();
  }

  @Layout(size = 0)
  interface Plain {
    @Part
    byte[] data();
  }

  private static final String FILE = "42 01 AA 42 01 BB CC";

  @TempDir Path folder;

  private Path file(String hex) throws IOException {
    return Files.write(folder.resolve("box.bin"), bytes(hex));
  }

  private static String hexOf(Path file) throws IOException {
    return hex(Files.readAllBytes(file));
  }

  @Test
  void openingNeedsTheHeadAndReadsNoPart() {
    assertThat(WholeFilesTest_BoxReader.wrap(bytes("42 7F")).length()).isEqualTo(127);
    assertThat(
            assertThrows(
                    IllegalArgumentException.class,
                    () -> WholeFilesTest_BoxReader.wrap(bytes("42")))
                .getMessage())
        .isEqualTo("WholeFilesTest.Box takes at least 2 bytes, but was given 1");
    assertThrows(
        IllegalArgumentException.class, () -> WholeFilesTest_BoxReader.wrap(bytes("00 00")));
    assertThrows(IllegalArgumentException.class, () -> WholeFilesTest_BoxWriter.create(-1));
    assertThrows(
        IndexOutOfBoundsException.class, () -> WholeFilesTest_BoxReader.wrap(bytes("00 42"), 1));
  }

  @ParameterizedTest
  @EnumSource
  void fileRunsFromABuffersPositionToItsLimit(BufferKind kind) throws IOException {
    ByteBuffer buffer = kind.holding(bytes("FF " + FILE)).position(1).limit(6);
    WholeFilesTest_BoxReader box = WholeFilesTest_BoxReader.wrap(buffer);
    buffer.clear();

    assertThat(hex(box.toByteArray())).isEqualTo("42 01 AA 42 01");
    assertThat(faultOf(box.next()::data)).endsWith("at offset 5, but only 0 are left in the file");
  }

  @Test
  void outermostViewTakesTheWholeFileAndAnInnerOneHeadAndTail() throws IOException {
    WholeFilesTest_BoxReader box =
        WholeFilesTest_BoxReader.read(new ByteArrayInputStream(bytes(FILE)));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    box.writeTo(out);

    assertThat(hex(out.toByteArray())).isEqualTo(FILE);
    assertThat(hex(WholeFilesTest_BoxWriter.copyOf(box).toByteArray())).isEqualTo(FILE);
    assertThat(hex(WholeFilesTest_BoxWriter.copyOf(box.next()).toByteArray()))
        .isEqualTo("42 01 BB");
  }

  @Test
  void wholeFileReplacesALongerOrAShorterOne() throws IOException {
    Path file = file(FILE);

    WholeFilesTest_BoxWriter.create(3).writeTo(file);
    assertThat(hexOf(file)).isEqualTo("42 00 00");
    WholeFilesTest_BoxWriter.copyOf(WholeFilesTest_BoxReader.wrap(bytes(FILE))).writeTo(file);
    assertThat(hexOf(file)).isEqualTo(FILE);
  }

  @Test
  void fileOfAnotherKindIsNotReplaced() throws IOException {
    Path file = file("01 02 03 04");

    assertThat(
            assertThrows(IOException.class, () -> WholeFilesTest_BoxWriter.create(3).writeTo(file))
                .getMessage())
        .contains("another kind of file");
    assertThat(hexOf(file)).isEqualTo("01 02 03 04");
  }

  @Test
  void fileOfAnotherSizeIsReplacedOnlyIfMagicShowsItsKind() throws IOException {
    Path file = file("00 00 03 04");

    assertThrows(IOException.class, () -> WholeFilesTest_BoxWriter.create(3).writeTo(file));
    assertThat(
            assertThrows(
                    IOException.class, () -> WholeFilesTest_PlainWriter.create(3).writeTo(file))
                .getMessage())
        .endsWith("delete it first");
    assertThat(hexOf(file)).isEqualTo("00 00 03 04");
    WholeFilesTest_PlainWriter.create(4).writeTo(file);
    assertThat(hexOf(file)).isEqualTo("00 00 00 00");
  }

  @Test
  void pieceOfAFileDoesNotReplaceThatFile() throws IOException {
    Path file = file(FILE);

    for (WholeFilesTest_BoxReader piece :
        List.of(
            WholeFilesTest_BoxReader.read(file).next(),
            WholeFilesTest_BoxReader.read(file, 3),
            WholeFilesTest_BoxWriter.read(file, 3),
            WholeFilesTest_BoxWriter.copyOf(WholeFilesTest_BoxReader.read(file, 3)),
            WholeFilesTest_BoxReader.wrap(bytes(FILE), 3),
            WholeFilesTest_BoxReader.wrap(ByteBuffer.wrap(bytes(FILE)).position(3)))) {
      assertThat(assertThrows(IOException.class, () -> piece.writeTo(file)).getMessage())
          .endsWith("use writeAt(file, offset)");
    }
    assertThat(hexOf(file)).isEqualTo(FILE);
  }

  @Test
  void writeAtPutsBackEditsOutsideTheTailToo() throws IOException {
    Path file = file("FF " + FILE);
    WholeFilesTest_BoxWriter box = WholeFilesTest_BoxWriter.read(file, 1);
    box.next().setData(bytes("11"));
    box.writeAt(file, 1);

    assertThat(hexOf(file)).isEqualTo("FF 42 01 AA 42 01 11 CC");
    assertThat(assertThrows(IOException.class, () -> box.writeAt(file, 2)).getMessage())
        .endsWith("takes at least 7 bytes from offset 2");
  }

  @Test
  void innerViewIsWrittenAtItsOwnPlace() throws IOException {
    Path file = file(FILE);
    WholeFilesTest_BoxWriter.read(file)
        .setData(bytes("00"))
        .next()
        .setData(bytes("11"))
        .writeAt(file, 3);

    assertThat(hexOf(file)).isEqualTo("42 01 AA 42 01 11 CC");
  }

  @Test
  void fileThatIsTooShortOrOfAnotherKindIsNamed() throws IOException {
    Path file = file("42");
    assertThat(
            assertThrows(IOException.class, () -> WholeFilesTest_BoxReader.read(file)).getMessage())
        .isEqualTo(file + ": the file has 1 bytes; WholeFilesTest.Box takes at least 2 bytes");

    Path other = file("00 00");
    assertThat(
            assertThrows(IOException.class, () -> WholeFilesTest_BoxReader.read(other))
                .getMessage())
        .startsWith(other + ": WholeFilesTest.Box has the magic 42");
    assertThrows(
        IOException.class,
        () -> WholeFilesTest_BoxReader.read(new ByteArrayInputStream(bytes("42"))));
  }

  @Test
  void filePast2GibIsRefusedUnread() throws IOException {
    Path file = file(FILE);
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength(1L << 31);
    }

    assertThat(
            assertThrows(IOException.class, () -> WholeFilesTest_BoxReader.read(file)).getMessage())
        .endsWith("the file has 2147483648 bytes, but WholeFilesTest.Box reads at most 2147483639");
  }
}
