package dev.slotwise.cli.verbs;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.cli.verbs.Meters.FIRST;
import static dev.slotwise.cli.verbs.Meters.SECOND;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.slotwise.cli.testing.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeaningsInVerbsTest {
  private static Meters meters;

  @BeforeAll
  static void compile(@TempDir Path folder) throws IOException {
    meters = Meters.in(folder);
  }

  @Test
  void showGivesEachValueItsMeaning() throws IOException {
    String out = meters.run("show", meters.file(FIRST)).fine();
    assertThat(out).contains("money = 3000\n");
    assertThat(out).contains("heat = 21.5 C\n");
    assertThat(out).contains("mode = [LIT]\n");
    assertThat(out).contains("owned[9] = true  [bits 0x2]\n");
    assertThat(out).contains("speed = 7  [overlay]\n");
    assertThat(out).contains("sum = 0x66  [checksum: right]\n");
    assertThat(out).contains("doubled = 6000  [derived]\n");
  }

  @Test
  void badBytesDoNotStopShow() throws IOException {
    Path file = meters.file("3a00" + "7b" + "09" + FIRST.substring(8, 20) + "05" + "0766");
    String out = meters.run("show", file).fine();
    assertThat(out).contains("money = (the bytes are no number in BCD)\n");
    assertThat(out).contains("level = 9  [outside its range, at most 3]\n");
    assertThat(out).contains("speed (overlay: it is there only when tag == SPEED)\n");
    assertThat(out).contains("sum = 0x66  [checksum: wrong; it should be 0x7B]\n");
    JsonObject json =
        JsonParser.parseString(meters.run("show", file, "--json").fine()).getAsJsonObject();
    assertThat(
            Stream.of("money", "heat", "mode", "speed", "doubled")
                .map(key -> json.get(key).toString())
                .toList())
        .containsExactly("null", "21.5", "[\"LIT\"]", "null", "null")
        .inOrder();
    assertThat(meters.run("check", file).findings())
        .isEqualTo(
            """
            error: money: the bytes are no number in BCD
            error: level = 9: outside its range, at most 3
            error: tag = unknown (5): no constant of Meter.Tag has this code
            error: sum = 0x66: wrong checksum; it should be 0x7B
            error: doubled: money * 2 fails: money has no value: the bytes are no number in BCD
            5 errors, 0 notes
            """);
  }

  @Test
  void aNoteAloneIsFine() throws IOException {
    Path file = meters.file(SECOND.replace("3d31", "bd31").replace("6f", "ef"));
    assertThat(meters.run("check", file).fine())
        .endsWith("some bytes are no text in US-ASCII\n0 errors, 1 note\n");
  }

  @Test
  void setKeepsTheChecksumRightAndSaysSo() throws IOException {
    Path file = meters.file(FIRST);
    assertThat(meters.run("set", file, "money=5000", "mode=lit,loud").fine())
        .isEqualTo(
            "money: 3000 -> 5000\nmode: [LIT] -> [LIT, LOUD]\nsum: 0x66 -> 0x88  (checksum updated)\n");
    assertThat(Meters.hexOf(file)).isEqualTo("50007b02030102416c00010788");
  }

  @Test
  void setLeavesAChecksumThatWasWrong() throws IOException {
    Path file = meters.file(SECOND.replace("6f", "00"));
    Run run = meters.run("set", file, "level=1");
    assertThat(run.fine()).isEqualTo("level: 0 -> 1\n");
    assertThat(run.err())
        .isEqualTo("Left as it is: sum = 0x00: wrong checksum; it should be 0x70\n");
  }

  @ParameterizedTest
  @CsvSource({"level=4, outside its range", "tag=9, no constant", "sum=0, wrong checksum"})
  void anEditThatAddsAnErrorNeedsForce(String assignment, String cause) throws IOException {
    Path file = meters.file(FIRST);
    assertThat(meters.run("set", file, assignment).trouble())
        .containsMatch(cause + ".*add --force");
    assertThat(Meters.hexOf(file)).isEqualTo(FIRST);
    meters.run("set", file, assignment, "--force").fine();
    assertThat(meters.run("check", file).findings()).containsMatch(cause + ".*\n1 error,");
  }

  @Test
  void diffNamesTheFlagsThatChanged() throws IOException {
    Path after = meters.file(FIRST.replace("010102", "02010b").replace("3000", "3001"));
    String out = meters.run("diff", meters.file(FIRST), after).findings();
    assertThat(out).contains("mode: [LIT] -> [LOUD]  (+LOUD, -LIT)\n");
    assertThat(out).contains("6  owned[8]: false -> true\n");
    assertThat(out).doesNotContain("owned[9]");
    assertThat(out).contains("doubled: 6000 -> 6002  (derived)\n");
    assertThat(out).contains("@Slot(offset = 6, size = 1) @Bits(0x8) boolean");
  }
}
