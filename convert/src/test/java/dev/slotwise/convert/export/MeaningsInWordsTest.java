package dev.slotwise.convert.export;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.convert.testing.Compiled;
import dev.slotwise.convert.testing.Everything;
import dev.slotwise.schema.Layout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Markdown and ImHex give what is stored, and say in words what it means. */
class MeaningsInWordsTest {
  private static Layout everything;

  @BeforeAll
  static void compile(@TempDir Path folder) throws IOException {
    everything = Everything.layout(folder);
  }

  private static List<String> lines(Format format) {
    return format.render(everything).lines().map(String::strip).toList();
  }

  @Test
  void markdownSaysEachMeaning() {
    assertThat(lines(Format.MARKDOWN))
        .containsAtLeast(
            "| 0 | 0x0 | 3 | `money` | u24, big-endian | In the bank. Stored in BCD: a decimal digit in each four bits. |",
            "| 10 | 0xA | 4 | `mode` | digits | Stored as octal digits in ASCII. |",
            "| 28 | 0x1C | 2 | `heat` | `Celsius`: u16, scaled | The value is the stored number times 0.1, minus 40, in °C \\*/ \\| \\\\n. Should be at most 150.5 °C \\*/ \\| \\\\n. |",
            "| 30 | 0x1E | 4 | `stamp` | u32, time | Counts ticks of 0.001 s since 1904-01-01T00:00:00Z. |",
            "| 38 | 0x26 | 1 | `access` | set of [Access](#access) | Flags: each code of Access is a mask. |",
            "| 39 | 0x27 | 16 | `id` | UUID | A UUID, with its first three groups little-endian. |",
            "| 62 | 0x3E | 2 | `levels[y: 2][x: 2]` | u3, packed | Packed: 3 bits to an element, highest bit first. |",
            "| 69 | 0x45 | 4 | `name` | Everything.Letters text, 0x50-padded | Text in the letters of Everything.Letters. |",
            "| 80 | 0x50 | 2 | `cargo` | s16, overlay | Present only when kind == SHIP. |",
            "| 128 | 0x80 | 4 | `crc` | s32 | A checksum: crc32(body), when kind != SHIP. Its own bits count as zero. |",
            "| `lead` | s32 | Derived as left - right. |",
            "| 0xC | `RUN` |  |")
        .inOrder();
  }

  @Test
  void onlyTheBitsOfPackedElementsCountAsNamed(@TempDir Path folder) throws IOException {
    String source =
        """
        @Layout(size = 2, order = Endian.BIG_ENDIAN) interface Row {
          @Slot(offset = 0, size = 2) @Count(4) @Packed(3) int levels(int i);
        }
        """;
    assertThat(Format.MARKDOWN.render(Compiled.layout(folder, "Row", source)))
        .contains("Named: 1 byte and 4 bits (75.0%).");
  }

  @Test
  void thePatternNamesAStoredNumberRaw() {
    assertThat(lines(Format.HEXPAT))
        .containsAtLeast(
            "be u24 moneyRaw [[comment(\"In the bank. Stored in BCD: a decimal digit in each four bits.\")]];",
            "u8 modeRaw[4] [[comment(\"Stored as octal digits in ASCII.\")]];",
            "le u16 halfRaw [[comment(\"Stored as an IEEE 754 number of 16 bits. Should be at least -1000000000000000000000000000000.\")]];",
            "u8 ownedBytes[2] [[comment(\"Packed: 1 bit to an element, highest bit first.\")]];",
            "RUN = 12",
            "/* lead: Derived as left - right. */");
  }

  @Test
  void thePatternPlacesFieldsThatStraddleBytesOverThoseBytes() {
    assertThat(lines(Format.HEXPAT))
        .containsAtLeast(
            "u8 bytes_64[3];",
            "le EverythingBits64 bits_64 @ addressof(this) + 64 [[inline]];",
            "le EverythingBits65 bits_65 @ addressof(this) + 65 [[inline]];",
            "u8 bytes_67[2];")
        .inOrder();
  }

  @ParameterizedTest
  @EnumSource(Format.class)
  void everyFormatListsTheLetters(Format format) {
    String text = format.render(everything).replace("\n * ", " ");
    assertThat(text).contains("7F=U+0020, 80=A, 81=B,");
    assertThat(text).contains("87=é. 50 ends a text.");
    assertThat(text).contains("C1=A, C2=B");
  }
}
