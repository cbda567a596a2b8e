package dev.slotwise.caesar2.text;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.caesar2.fixtures.RawFile;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputTest {
  /** Entries at 12 and 16, text at 20 and 24, and 27 bytes in all. */
  private final byte[] text = RawFile.text(3).with(1, "Ave").with(2, "Ox").bytes();

  /** Records at 66 and 124, text at 182 and 186, and 190 bytes in all. */
  private final byte[] help = RawFile.help(3).with(1, "A", "b").with(2, "C", "d").bytes();

  @ParameterizedTest
  @ValueSource(strings = {"", "Text", "textfile........", "\357\273\277Textfile........"})
  void wrongMagicIsToldAtByteZero(String bytes) {
    assertThat(faultOf(RawFile.latin1(bytes)))
        .startsWith("at byte 0: the file starts with neither");
  }

  @Test
  void eachParserRefusesTheOtherFile() {
    assertThat(assertThrows(TextFormatException.class, () -> TextFile.parse(help)))
        .hasMessageThat()
        .startsWith("at byte 0: the file does not start with Textfile");
    assertThat(assertThrows(TextFormatException.class, () -> HelpFile.parse(text)))
        .hasMessageThat()
        .startsWith("at byte 0: the file does not start with Helpfile");
  }

  @Test
  void fileCutOffAnywhereIsRefusedWithAPosition() {
    for (byte[] whole : List.of(text, RawFile.help(3).with(1, "A", "b").with(2, "Cd").bytes())) {
      for (int length = 0; length < whole.length; length++) {
        assertThat(faultOf(Arrays.copyOf(whole, length))).containsMatch("^at byte \\d+: ");
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "12|0|at byte 12: group 0x1 starts at 0, which is not the end of a table of offsets",
        "12|21|at byte 12: group 0x1 starts at 21, which is not the end of a table of offsets",
        "12|16777212|at byte 12: group 0x1 starts at 16777212, but the file has only 27 bytes",
        "16|27|at byte 16: group 0x2 starts at 27, but the file has only 27 bytes",
        "16|19|at byte 16: group 0x2 starts at 19, before the text does at 20",
        "16|22|at byte 22: the text of group 0x1, from byte 20, does not end in a NUL"
      })
  void wrongGroupOffsetIsNamed(int position, int offset, String message) {
    ByteBuffer.wrap(text).order(LITTLE_ENDIAN).putInt(position, offset);

    assertThat(faultOf(text)).isEqualTo(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "66|-1|at byte 66: page 1 starts at 4294967295, but the file has only 190 bytes",
        "124|190|at byte 124: page 2 starts at 190, but the file has only 190 bytes",
        "124|181|at byte 124: page 2 starts at 181, among the records",
        "124|183|at byte 183: the text of page 1, from byte 182, does not end in a NUL"
      })
  void wrongPageOffsetIsNamed(int position, int offset, String message) {
    ByteBuffer.wrap(help).order(LITTLE_ENDIAN).putInt(position, offset);

    assertThat(faultOf(help)).isEqualTo(message);
  }

  @Test
  void textAfterTheLastNulIsAMissingTerminator() {
    assertThat(faultOf(RawFile.text(2).with(1, "a").tail("b\r\n").bytes()))
        .isEqualTo(
            "at byte 19: the text of group 0x1, from byte 16, does not end in a NUL; the file may be cut off");
  }

  @Test
  void tableThatFillsTheGamesBufferIsRefused() {
    assertThat(faultOf(RawFile.text(9_998).with(1, "a").bytes()))
        .isEqualTo(
            "at byte 12: group 0x1 starts at 40000, past the 40000 bytes that the game loads");
  }

  @Test
  void blockIsReadUpToItsLimit() throws IOException {
    assertThat(GameText.parse(RawFile.text(2).with(1, "x".repeat(65_535)).bytes()).strings(1))
        .hasSize(1);
    assertThat(faultOf(RawFile.text(2).with(1, "x".repeat(65_536)).bytes()))
        .isEqualTo("at byte 16: the text of group 0x1 has 65537 bytes; the limit is 65536");
  }

  @Test
  void stringsAreReadUpToTheirLimit() throws IOException {
    RawFile file = RawFile.text(3).with(1, Collections.nCopies(65_535, ""));

    assertThat(GameText.parse(file.with(2, "a").bytes()).strings(2)).containsExactly("a");
    assertThat(faultOf(file.with(2, "a", "b").bytes()))
        .isEqualTo(
            "at byte 65555: the text of group 0x2 takes the file past the limit of 65536 strings");
  }

  @Test
  void messageNamesTheFileAndAHugeOneIsNotRead(@TempDir Path folder) throws IOException {
    Path path = Files.write(folder.resolve("C2.ENG"), Arrays.copyOf(text, 12));
    assertThat(assertThrows(TextFormatException.class, () -> TextFile.read(path)))
        .hasMessageThat()
        .isEqualTo(path + ": at byte 12: the file ends inside its table of offsets");

    try (RandomAccessFile sparse = new RandomAccessFile(path.toFile(), "rw")) {
      sparse.setLength(3_000_000_000L);
    }
    assertThat(assertThrows(IOException.class, () -> GameText.read(path)))
        .hasMessageThat()
        .startsWith(path + ": the file has 3000000000 bytes; the limit");
    assertThat(faultOf(Arrays.copyOf(text, 8_388_609))).endsWith("the limit is 8388608");
  }

  private static String faultOf(byte[] bytes) {
    return assertThrows(TextFormatException.class, () -> GameText.parse(bytes)).getMessage();
  }
}
