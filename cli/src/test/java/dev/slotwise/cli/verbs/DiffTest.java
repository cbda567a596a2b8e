package dev.slotwise.cli.verbs;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.cli.testing.Run.slotwise;

import dev.slotwise.cli.testing.Run;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiffTest extends ProbeFiles {
  @Test
  void equalFilesPrintNothing() {
    assertThat(slotwise("diff", file, file, LAYOUT).fine()).isEmpty();
    assertThat(slotwise("diff", file, file, "--json", LAYOUT).fine()).isEqualTo("[]\n");
  }

  @Test
  void onlyTheChangedBitFieldIsNamed() throws IOException {
    assertThat(slotwise("diff", file, fileWith(5, "86"), LAYOUT).findings())
        .isEqualTo("5  wagons: 5 -> 6\n");
  }

  @Test
  void changeThatTheValueHidesShowsItsBytes() throws IOException {
    assertThat(slotwise("diff", file, fileWith(11, "ff"), LAYOUT).findings())
        .isEqualTo("7  name: \"Ave\" -> \"Ave\"  (from offset 11: ee -> ff)\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      5  | a5       | @Slot(offset = 5, size = 1) @Bits(0x20) boolean unknown5Bit5();  // false -> true
      15 | 64       | @Slot(offset = 1, size = 1) @Unsigned int unknown1();  // 187 -> 100
      40 | 01       | @Slot(offset = 40, size = 4) int unknown40();  // 0 -> 1
      40 | 2c01     | @Slot(offset = 40, size = 4) int unknown40();  // 0 -> 300
      40 | fbffffff | @Slot(offset = 40, size = 4) int unknown40();  // 0 -> -5
      40 | 0000c03f | @Slot(offset = 40, size = 4) float unknown40();  // 0.0 -> 1.5
      41 | 526f6d61 | @Slot(offset = 41, size = 7) @Text(charset = "US-ASCII") String unknown41();  // "" -> "Roma"
      40 | 4ac3b672 | @Slot(offset = 40, size = 8) @Text(charset = "UTF-8") String unknown40();  // "" -> "Jör"
      """)
  void likeliestReadingOfUnnamedBitsComesFirst(int offset, String hex, String reading)
      throws IOException {
    List<String> lines =
        slotwise("diff", file, fileWith(offset, hex), LAYOUT).findings().lines().toList();

    assertThat(lines.get(2).strip()).isEqualTo(reading);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      01   | @Slot(offset = 40, size = 1) boolean unknown40();  // false -> true
      2c01 | @Slot(offset = 40, size = 2) @Unsigned int unknown40();  // 0 -> 300
      """)
  void numberAmongZerosIsOfferedAtItsNarrowestToo(String hex, String reading) throws IOException {
    assertThat(slotwise("diff", file, fileWith(40, hex), LAYOUT).findings()).contains(reading);
  }

  @Test
  void pathNarrowsTheComparison() throws IOException {
    Path changed = fileWith(14, "0a");

    assertThat(slotwise("diff", file, changed, "cells[0][0]", LAYOUT).fine()).isEmpty();
    assertThat(slotwise("diff", file, changed, "cells", LAYOUT).findings())
        .isEqualTo("14  cells[0][1].height: 9 -> 10\n");
  }

  @ParameterizedTest
  @CsvSource({
    "aabb00, ddee, 2, ''",
    "aabbcc, dd00, 52, ''",
    "aabbcc, ddee00, 53, ' They have 53 and 54 bytes.'",
    "aabbcc, dd, 52, ' They have 53 and 52 bytes.'"
  })
  void filesThatDifferOnlyOutsideTheLayoutDiffer(String head, String tail, int offset, String sizes)
      throws IOException {
    Path other =
        Files.write(
            folder.resolve("other.bin"), HexFormat.of().parseHex(head + Probe.SAMPLE + tail));

    Run run = slotwise("diff", embedded(), other, "--at", 3, LAYOUT);

    assertThat(run.findings()).isEmpty();
    assertThat(run.err())
        .isEqualTo(
            "The files differ outside Probe, first at offset " + offset + "." + sizes + "\n");
    slotwise("diff", embedded(), other, "depth", "--at", 3, LAYOUT).fine();
  }

  @Test
  void rawOverlayIsLeftToTheSlotsThatOwnItsBytes() throws IOException {
    Path layout =
        Files.writeString(
            folder.resolve("Raw.java"),
            """
            import dev.slotwise.*;
            @Layout(size = 1) interface Raw {
              @Slot(offset = 0, size = 1) byte value();
              @Slot(offset = 0, size = 1) @Overlay byte[] all();
            }
            """);
    Path one = Files.write(folder.resolve("one"), new byte[] {1});
    Path two = Files.write(folder.resolve("two"), new byte[] {2});

    assertThat(slotwise("diff", one, two, "-l", layout).findings()).isEqualTo("0  value: 1 -> 2\n");
    assertThat(slotwise("diff", one, two, "all", "-l", layout).findings())
        .isEqualTo("0  all: 01 -> 02\n");
  }

  @Test
  void changeOutsideTheLayoutGetsARemark() throws IOException {
    Path other =
        Files.write(
            folder.resolve("other.bin"),
            HexFormat.of().parseHex("aabbcc" + Probe.SAMPLE.replace("feffff", "000000") + "dd00"));

    assertThat(slotwise("diff", embedded(), other, "--at", 3, LAYOUT).err())
        .contains("also differ outside Probe");
    assertThat(slotwise("diff", other, other, "--at", 3, LAYOUT).err()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"1000, 1001", "1000, 70000"})
  void counterOfFourBytesIsOfferedThoughOnlyItsLowOnesMoved(int before, int after)
      throws IOException {
    Path layout =
        Files.writeString(
            folder.resolve("Blank.java"),
            "@dev.slotwise.Layout(size = 12, partial = true) interface Blank {}");
    Path first =
        Files.write(
            folder.resolve("a"),
            ByteBuffer.allocate(12).putInt(-1).putInt(before).putFloat(1.5f).array());
    Path second =
        Files.write(
            folder.resolve("b"),
            ByteBuffer.allocate(12)
                .putInt(-1)
                .putInt(after)
                .putFloat(after > 2000 ? 98.6f : 1.5f)
                .array());

    assertThat(slotwise("diff", first, second, "-l", layout).findings())
        .contains(
            "size = 4, order = Endian.BIG_ENDIAN) int unknown4();  // " + before + " -> " + after);
  }
}
