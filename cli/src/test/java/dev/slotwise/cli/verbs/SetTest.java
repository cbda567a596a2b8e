package dev.slotwise.cli.verbs;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.cli.testing.Run.slotwise;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetTest extends ProbeFiles {
  @ParameterizedTest
  @CsvSource({
    "depth=-0x800000, 2, 000080",
    "depth=1_000, 2, e80300",
    "depth=010, 2, 0a0000",
    "wagons=0b1010, 5, 8a",
    "paid=FALSE, 5, 05",
    "cargo=olive oil, 6, 08",
    "cargo=Grain, 6, 02",
    "cargo=200, 6, c8",
    "cargoCode=3, 6, 03",
    "name=a=é, 7, 613de90000",
    "name=Ave, 7, 41766500ee",
    "name=, 7, 0000000000",
    "cells[0][1].height=255, 14, ff",
    "ratio=0.0e-51, 16, 00000000",
    "ratio=-2e0, 16, 000000c0"
  })
  void changesItsOwnBitsAlone(String assignment, int offset, String hex) throws IOException {
    slotwise("set", file, assignment, LAYOUT).fine();

    assertThat(Files.readAllBytes(file)).isEqualTo(sampleWith(offset, hex));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      wagons=16     | wagons: it holds 0 to 15, not 16
      wagons=many   | is not a whole number
      paid=maybe    | it holds true or false
      cargo=grian   | did you mean GRAIN?
      name=Gaius!   | it has room for 5 bytes, but the text takes 6
      name=ŝ        | a character outside ISO-8859-1
      ratio=1e39    | too large for a float
      ratio=0.1e-50 | too small for a float
      ratio=1,5     | is not a number
      cells=1       | give one such as cells[0][0].height
      depth         | is not PATH=VALUE
      """)
  void oneRefusedValueKeepsTheOthersOutToo(String assignment, String message) throws IOException {
    assertThat(slotwise("set", file, "depth=7", assignment, LAYOUT).trouble()).contains(message);

    assertThat(Files.readAllBytes(file)).isEqualTo(sample());
  }

  @Test
  void outputLeavesTheInputAndKeepsTheRestOfALongerFile() throws IOException {
    Path longer = embedded();
    byte[] before = Files.readAllBytes(longer);
    Files.delete(file);

    assertThat(slotwise("set", longer, "depth=1", "--at", 3, "-o", file, LAYOUT).fine())
        .isEqualTo("depth: -2 -> 1\n");

    assertThat(Files.readAllBytes(longer)).isEqualTo(before);
    assertThat(HexFormat.of().formatHex(Files.readAllBytes(file)))
        .isEqualTo("aabbcc" + Probe.SAMPLE.replace("feffff", "010000") + "ddee");
  }

  @Test
  void unwritableTargetIsNamedAndLeavesNothingBehind() throws IOException {
    assertThat(slotwise("set", file, "depth=1", "-o", folder, LAYOUT).trouble())
        .contains(folder + ": not a writable file");
    assertThat(
            slotwise("set", file, "depth=1", "-o", folder.resolve("no/out.bin"), LAYOUT).trouble())
        .contains("no such folder");

    try (Stream<Path> files = Files.list(folder)) {
      assertThat(files.toList()).containsExactly(file);
    }
  }

  @Test
  void editsFromManyThreadsAllLand() throws IOException {
    IntStream.range(0, 16)
        .parallel()
        .forEach(i -> slotwise("set", file, "samples[" + i + "]=-1", LAYOUT).fine());

    assertThat(Files.readAllBytes(file)).isEqualTo(sampleWith(20, "ff".repeat(16)));
  }

  @Test
  void outputNeverReplacesTheLayout() throws IOException {
    Path schema = Files.copy(SCHEMA, folder.resolve("Probe.json"));

    assertThat(slotwise("set", file, "depth=1", "-l", schema, "-o", schema).trouble())
        .contains("would replace the input");
    assertThat(Files.mismatch(schema, SCHEMA)).isEqualTo(-1);
  }

  @Test
  void outputThatMeansNoFileIsRefused() {
    assertThat(slotwise("set", file, "depth=1", "-o", folder + "/new/", LAYOUT).trouble())
        .contains("names a folder");
    assertThat(Files.exists(folder.resolve("new"))).isFalse();
    assertThat(slotwise("set", file, "depth=1", "-o", "-", LAYOUT).trouble())
        .contains("does not stand for standard");
    assertThat(slotwise("set", file, "depth=1", "-o", "", LAYOUT).trouble())
        .contains("name is empty");
  }

  @Test
  void classFileAsLayoutPointsToItsSchema() {
    assertThat(
            slotwise("set", file, "depth=1", "-l", SCHEMA.resolveSibling("Probe.class")).trouble())
        .contains("give the .slotwise.json file beside it");
  }
}
