package dev.slotwise.cli.verbs;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.cli.verbs.Meters.FIRST;
import static dev.slotwise.cli.verbs.Meters.SECOND;

import dev.slotwise.cli.testing.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordsInRowsTest {
  private static Meters meters;

  @BeforeAll
  static void compile(@TempDir Path folder) throws IOException {
    meters = Meters.in(folder);
  }

  @Test
  void aTableHasARowForEachRecord() throws IOException {
    assertThat(
            meters
                .run("show", meters.file(FIRST + SECOND), "[*].heat", "--count", "all", "--table")
                .fine())
        .isEqualTo("path      value\n[0].heat  21.5 C\n[1].heat  -40 C\n");
  }

  @Test
  void csvHasEveryValueAndNoFormula() throws IOException {
    String owned =
        IntStream.range(0, 10).mapToObj(i -> "owned[" + i + "],").collect(Collectors.joining());
    assertThat(
            meters
                .run("show", meters.file(FIRST + SECOND), "--count", "all", "--csv")
                .fine()
                .lines()
                .toList())
        .containsExactly(
            "path,money,heat (C),level,mode," + owned + "name,tag,argument,speed,sum,doubled",
            "[0],3000,21.5,2,[LIT],true," + "false,".repeat(8) + "true,Al,SPEED,7,7,102,6000",
            "[1],1,-40,0,[]," + "false,".repeat(10) + "'=1,IDLE,0,,111,2")
        .inOrder();
  }

  @Test
  void csvKeepsALineEndAndEscapesOtherControlCharacters() throws IOException {
    Path file = meters.file(SECOND.replace("3d3100", "410a1b"));
    assertThat(meters.run("show", file, "name", "--csv").fine())
        .isEqualTo("path,value\nname,\"A\n\\u001b\"\n");
  }

  @Test
  void setCountsTheChangesPastTheFirstHundred() throws IOException {
    Path file = meters.file(SECOND.repeat(1_000));
    String out = meters.run("set", file, "[*].level=1", "--count", "all").fine();
    assertThat(out).contains("[99].level: 0 -> 1\nand 900 more values set\n");
    assertThat(out).endsWith("and 900 more checksums updated\n");
    assertThat(Meters.hexOf(file)).isEqualTo("000100010000003d3100000070".repeat(1_000));
  }

  @Test
  void aStarPassesOverWhatIsAbsent() throws IOException {
    Path file = meters.file(SECOND + FIRST);
    assertThat(
            meters
                .run("show", file, "[*].speed", "--count", 2, "--json")
                .fine()
                .replaceAll("\\s", ""))
        .isEqualTo("[null,7]");
    assertThat(meters.run("set", file, "[*].speed=8", "--count", 2).fine())
        .isEqualTo("[1].speed: 7 -> 8\n[1].sum: 0x66 -> 0x67  (checksum updated)\n");
    assertThat(meters.run("set", file, "[*].speed=8", "--count", 1).trouble())
        .contains("applies nowhere");
    assertThat(meters.run("show", file, "[*].sped", "--count", 2).trouble())
        .contains("did you mean [0].speed?");
  }

  @Test
  void aNegativeOffsetCountsFromTheEnd() throws IOException {
    Path file = meters.file("ffffff" + FIRST);
    assertThat(meters.run("show", file, "money", "--at", -13).fine())
        .containsMatch("3  30 00 +money = 3000");
    assertThat(meters.run("show", file, "--at", "-0x11").trouble())
        .contains("lies before its start");
    assertThat(meters.run("where", 0, "--at", -13).trouble()).contains("there is no file");
    Run diff = meters.run("diff", file, meters.file(FIRST), "--at", -13);
    assertThat(diff.findings()).isEmpty();
    assertThat(diff.err()).contains("differ outside Meter, first at offset 0");
  }

  @Test
  void bytesThatFillNoRecordAreNotPassedOver() throws IOException {
    Path file = meters.file(FIRST + SECOND + "00");
    assertThat(meters.run("check", file, "--count", "all").trouble())
        .endsWith("holds 2 records of 13 bytes and 1 byte more; give --count 2");
    assertThat(meters.run("check", file, "--count", 3).trouble()).contains("holds 2 records");
    assertThat(meters.run("check", file, "--count", 2).fine()).isEqualTo("0 errors, 0 notes\n");
  }

  @Test
  void checkFoldsTheSameFindingInManyRecords() throws IOException {
    Path file = meters.file(SECOND.replace("6f", "00").repeat(8));
    assertThat(meters.run("check", file, "--count", "all").findings())
        .endsWith("error: [*].sum: 3 more like those above; give --all\n8 errors, 0 notes\n");
  }

  @Test
  void diffComparesTheRecordsThatBothFilesHave() throws IOException {
    Run run = meters.run("diff", meters.file(FIRST), meters.file(SECOND + FIRST), "--count", "all");
    assertThat(run.findings()).contains("[0].money: 3000 -> 1\n");
    assertThat(run.err()).contains("first at offset 13. They have 13 and 26 bytes.");
    assertThat(
            meters
                .run(
                    "diff",
                    meters.file(FIRST + FIRST),
                    meters.file(FIRST + SECOND),
                    "[*].level",
                    "--count",
                    2)
                .findings())
        .isEqualTo("16  [1].level: 2 -> 0\n");
  }
}
