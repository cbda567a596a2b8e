package dev.slotwise.benchmarks.kaitai;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.benchmarks.kaitai.Agreement.Disagreement;
import dev.slotwise.benchmarks.kaitai.KaitaiParser.Parse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Kaitai parses with one spec, and the layout is imported from a changed copy. */
class WrongLayoutIsNoticedTest {
  private static final String SPEC =
      """
      meta: {id: post, endian: le, encoding: ASCII}
      seq:
        - {id: magic, contents: [0x50]}
        - {id: fee, type: u2}
        - {id: wind, type: u1, enum: wind}
        - {id: wide, type: u8}
        - {id: name, type: strz, size: 2}
        - {id: body, type: {switch-on: fee, cases: {0x8001: u1, 2: s1}}}
        - {id: marks, type: u1, repeat: expr, repeat-expr: 2}
        - {id: toll, type: u1, if: fee == 0}
      instances:
        far: {pos: 1, size: 2}
        high: {value: fee << 20}
        low: {value: wide & 0xff}
      enums: {wind: {1: north, 2: south}}
      """;
  private static final String BYTES =
      "50" + "0180" + "01" + "0100000000000080" + "4142" + "ff" + "0708" + "09";

  @TempDir static Path folder;
  private static final List<Parse> PARSES = new ArrayList<>();

  @BeforeAll
  static void parseWithKaitai() throws IOException {
    Path sample = Files.write(folder.resolve("post.bin"), HexFormat.of().parseHex(BYTES));
    try (KaitaiParser kaitai = Installed.kaitai(folder)) {
      kaitai.read(
          Files.writeString(folder.resolve("post.ksy"), SPEC), List.of(sample), 0, 1, PARSES::add);
    }
  }

  @Test
  void rightLayoutAgreesOnEachValue() throws IOException {
    Agreement agreement = comparedWith(SPEC);

    assertThat(agreement.disagreements()).isEmpty();
    // Five fields, the switch as its case and as a number, two marks and three instances.
    assertThat(agreement.values()).isEqualTo(12);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [0x50]          | [0x51]          | ''
          fee, type: u2   | fee, type: s2   | fee
          1: north        | 1: east         | wind
          type: u8        | type: s8        | wide
          strz, size: 2   | strz, size: 1   | name
          id: name        | id: title       | name
          0x8001: u1, 2   | 2: u1, 0x8001   | body
          0x8001: u1      | 3: u1           | body
          repeat-expr: 2  | repeat-expr: 3  | marks
          fee == 0        | fee != 0        | toll
          pos: 1          | pos: 2          | far
          pos: 1          | pos: 99         | far
          fee << 20       | fee << 20 & 0xffffffff | high
          wide & 0xff     | wide & 0xfe     | low
          """)
  void changeIsReportedWhereItShows(String right, String wrong, String path) throws IOException {
    Agreement agreement = comparedWith(SPEC.replace(right, wrong));

    assertThat(agreement.disagreements().stream().map(Disagreement::path).findFirst())
        .hasValue(path);
  }

  private static Agreement comparedWith(String text) throws IOException {
    Spec spec = Spec.imported(Files.writeString(folder.resolve("changed.ksy"), text));
    assertThat(spec.obstacles()).isEmpty();
    return new Agreement(Subject.uncompiled(spec), PARSES.get(0));
  }
}
