package dev.slotwise.convert.export;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.convert.testing.Compiled;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The text of the exports, for a layout with awkward names and slots. */
class ExportTest {
  private static Layout awkward;

  @BeforeAll
  static void compile(@TempDir Path folder) throws IOException {
    awkward =
        Compiled.source(
            folder,
            QualifiedName.of("awkward", "Awkward"),
            Files.readString(Path.of("src/test/resources/Awkward.java.txt")));
  }

  private static String export(Format format) {
    return format.render(awkward);
  }

  @Test
  void markdownListsEveryKindOfRowInFileOrder() {
    assertThat(export(Format.MARKDOWN).lines().toList())
        .containsAtLeast(
            "| 0 | 0x0 | 4 |  | magic | `22 5c 00 ff` |",
            "| 3 | 0x3 | 4 | `across` | f32, overlay |  |",
            "| 26 | 0x1A | 12 | `south[at: 2][signed: 3]` | [Awkward.South.Cell](#awkwardsouthcell) |  |",
            "| 42 | 0x2A | 5 | `s40` | s40, little-endian |  |",
            "| 61 | 0x3D | 4 | `middle[i: 2]` | s8, bits 4..11 |  |",
            "| 93 | 0x5D | 8 | `spaced` | UTF-16BE text, space-padded |  |",
            "| 158 | 0x9E | 2 |  | gap |  |",
            "## Awkward.South.Cell",
            "| -3..1 | `MAX` |  |",
            "| 2, 5 | `ÜBER` |  |")
        .inOrder();
  }

  @Test
  void theShareOfNamedBytesLeavesOutNestedGaps() {
    // Two bytes at the end, one in each of six cells, and 14 + 16 + 1 + 32 bits beside masks.
    assertThat(export(Format.MARKDOWN))
        .contains("160 bytes, big-endian. Named: 144 bytes and 1 bit (90.0%).");
  }

  @Test
  void javadocIsNoMarkupInMarkdown() {
    assertThat(export(Format.MARKDOWN))
        .contains("\\<script\\>alert(1)\\</script\\> \\| a: b \\# c");
    assertThat(export(Format.MARKDOWN)).contains("\"quoted\": \\[a\\](b) \\| \\`c\\` \\*/");
  }

  @ParameterizedTest
  @EnumSource(Format.class)
  void aTerminalEscapeIsSpelledOut(Format format) {
    assertThat(export(format)).doesNotContain("\033");
    assertThat(export(format)).contains("\\u001b");
  }

  @Test
  void wordsThatOlderYamlTakesForBooleansAreQuoted() {
    assertThat(export(Format.KSY).lines().map(String::strip).toList())
        .containsAtLeast("- id: 'y'", "'on':", "4: 'no'", "-orig-id: 'Null'");
  }

  @Test
  void thePatternDeclaresEveryKindOfSlot() {
    assertThat(export(Format.HEXPAT).lines().map(String::strip).toList())
        .containsAtLeast(
            "type::Magic<\"\\x22\\x5C\\x00\\xFF\"> magic_0;",
            "u8 padding_;",
            "be s24 s24_;",
            "Awkward_South_Cell south[2 * 3] [[comment(\"A grid [at: 2][signed: 3], last index fastest.\")]];",
            "be char16 spaced[4];",
            "signed s40 : 40;",
            "MAX = 0xD ... 0xF,",
            "MAX_2 = 0 ... 1,",
            "be float across @ addressof(this) + 3;",
            "u8 gap_158_2[2];",
            "Awkward awkward @ 0x00;");
  }

  @Test
  void aBigEndianBitfieldStartsAtItsHighestBit() {
    assertThat(export(Format.HEXPAT))
        .contains(
            """
        bitfield AwkwardBits61 {
            bool top : 1;
            padding : 3;
            signed middle : 8;
            padding : 4;
        };
        """);
    assertThat(export(Format.HEXPAT)).contains("be AwkwardBits61 bits [[inline]];");
  }
}
