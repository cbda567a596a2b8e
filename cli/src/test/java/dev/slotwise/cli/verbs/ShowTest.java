package dev.slotwise.cli.verbs;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.cli.testing.Run.slotwise;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShowTest extends ProbeFiles {
  @Test
  void eachLineHasOffsetBytesPathAndValue() {
    assertThat(
            slotwise("show", file, LAYOUT)
                .fine()
                .lines()
                .map(line -> line.strip().replaceAll(" +", " "))
                .toList())
        .containsAtLeast(
            "0 50 52 (magic) |PR|",
            "2 fe ff ff depth = -2",
            "5 85 wagons = 5 [bits 0xF]",
            "5 85 paid = true [bits 0x80]",
            "6 02 cargo = GRAIN (2)",
            "7 41 76 65 00 ee name = \"Ave\"",
            "14 09 cells[0][1].height = 9",
            "15 bb cells[0][1].(gap) |.|",
            "16 00 00 c0 3f ratio = 1.5",
            "20 00 01 02 03 variant (overlay: offset 20 holds 00 01, and not the magic 56 32)",
            "44 00 00 00 00 (gap) |....|")
        .inOrder();
  }

  @Test
  void bigArrayIsFoldedUnlessAsked() {
    assertThat(slotwise("show", file, LAYOUT).fine()).doesNotContain("longer[");
    assertThat(slotwise("show", file, LAYOUT).fine()).contains("samples[15] = 15");
    assertThat(slotwise("show", file, "longer", LAYOUT).fine()).contains("longer[19] = 0");
    assertThat(slotwise("show", file, "--all", LAYOUT).fine()).contains("longer[19] = 0");
  }

  @Test
  void jsonHasTheLayoutsShapeAndItsGaps() {
    JsonObject json =
        JsonParser.parseString(slotwise("show", file, "--json", LAYOUT).fine()).getAsJsonObject();

    assertThat(json.get("cells").toString())
        .isEqualTo(
            "[[{\"height\":7,\"@gaps\":[{\"offset\":13,\"bytes\":\"aa\"}]},{\"height\":9,\"@gaps\":[{\"offset\":15,\"bytes\":\"bb\"}]}]]");
    assertThat(json.get("variant").isJsonNull()).isTrue();
  }

  @Test
  void offsetsAreThoseOfTheLongerFile() throws IOException {
    assertThat(slotwise("show", embedded(), "depth", "--at", "0x3", LAYOUT).fine())
        .contains("5  fe ff ff");
  }

  @Test
  void textFromTheFileCannotActOnATerminal() throws IOException {
    Path hostile = fileWith(7, "1b5b9b220a");

    assertThat(slotwise("show", hostile, "name", LAYOUT).fine())
        .endsWith("name = \"\\u001b[\\u009b\\\"\\n\"\n");
    assertThat(
            JsonParser.parseString(slotwise("show", hostile, "name", "--json", LAYOUT).fine())
                .getAsString())
        .isEqualTo("\033[\u009b\"\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      dept            | Probe has no slot dept (Slotwise does not run default methods); did you mean depth?
      DEPTH           | did you mean depth?
      hieght          | did you mean cells[0][0].height?
      cells[0][2]     | cells[0] has indexes 0 to 1, not [2]
      cells[-1]       | cells has indexes 0 to 0, not [-1]
      cells.height    | cells is an array; give an index first
      depth[0]        | depth is not an array
      depth.x         | depth is a single value
      cells[0         | is not a path
      cells[0][0]..a  | is not a path
      variant.tag     | variant does not apply: offset 20 holds 00 01, and not the magic 56 32
      """)
  void wrongPathIsExplained(String path, String message) {
    assertThat(slotwise("show", file, path, LAYOUT).trouble()).contains(message);
  }

  @Test
  void whereNamesTheElementTheBitsAndWhatHasNoName() {
    assertThat(slotwise("where", "14", LAYOUT).fine())
        .isEqualTo("cells[0][1].height  at 14, unsigned integer\n");
    assertThat(slotwise("where", "0x3", LAYOUT).fine())
        .isEqualTo("depth  byte 1 of 2..4, signed integer\n    In metres; see ratio.\n");
    assertThat(slotwise("where", "5", LAYOUT).fine().lines().toList())
        .containsExactly(
            "wagons  at 5, bits 0xF, unsigned integer",
            "paid  at 5, bits 0x80, boolean",
            "(unnamed bits)  bits 0x70, offset 5 of Probe");
    assertThat(slotwise("where", "115", "--at", "100", LAYOUT).fine())
        .isEqualTo("cells[0][1].(gap)  at 115, offset 1 of Probe.Cell\n");
    assertThat(slotwise("where", "48", LAYOUT).trouble())
        .contains("lies outside Probe, which runs from 0 to 47");
  }

  @Test
  void whereTakesTheSaveByDefault() {
    assertThat(slotwise("where", 50_395 + (12 * 80 + 40) * 20 + 15).fine())
        .startsWith("state.cityMap[12][40].landValue ");
  }
}
