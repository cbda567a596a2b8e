package dev.slotwise.convert.imports.kaitai;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.schema.Layout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Expressions give what Kaitai gives, also where our operators differ from its own. */
class ExpressionsKeepTheirValueTest {
  private final Specs specs;

  ExpressionsKeepTheirValueTest(@TempDir Path folder) {
    specs = new Specs(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
    minus / 2; -4
    minus / 3; -3
    seven / -2; -4
    seven / 2; 3
    minus % 3; 2
    minus % 4; 1
    seven % -3; -2
    minus >> 1; -4
    seven & 3 == 3; true
    not seven == 7 or true; true
    1 << 2 + 1; 8
    seven | 8 ^ 8 & 0; 15
    seven - (3 - 1); 5
    - -seven; 7
    ~seven; -8
    0b11 + 0o10 + 0x1_0 + 1_000; 1027
    seven > 7 ? 1 : seven > 6 ? 2 : 3; 2
    (seven > 1).to_i + kind.to_i; 3
    kind == rig::ketch; true
    rig::sloop != kind; true
    list.first * 10 + list.last + list.size; 15
    raw[1] + raw.length + raw.last; 134
    raw == [0x41, 0x42]; true
    raw == [0x41]; false
    raw.to_s("ASCII") == "A" "B"; true
    word == "A"; false
    word == "A\\0"; true
    padded == "A"; true
    name == "it's" and name.length == 4; true
    seven.as<u8> + seven._sizeof + sizeof<u4> + bitsizeof<b3>; 15
    """)
  void expressionHasKaitaisValue(String expression, String expected) throws IOException {
    Layout ship =
        specs.layout(
            """
            seq:
              - {id: seven, type: u1}
              - {id: minus, type: s1}
              - {id: kind, type: u1, enum: rig}
              - {id: list, type: u1, repeat: expr, repeat-expr: 2}
              - {id: raw, size: 2}
              - {id: word, type: str, size: 2}
              - {id: padded, type: str, size: 2, pad-right: 0}
              - {id: name, type: strz}
            enums:
              rig: {1: sloop, 2: ketch}
            instances:
              result:
                value: |
                  %s
            """
                .formatted(expression));

    assertThat(Specs.open(ship, "07 f9 02 0103 4142 4100 4100 6974277300").at("result"))
        .isEqualTo(expected);
  }

  @Test
  void aValueWithIfHasASecondThatSaysWhetherItIsThere() throws IOException {
    String spec =
        """
            seq: [{id: n, type: u1}]
            instances:
              share: {value: 12 / n, if: n != 0}
            """;

    assertThat(specs.read(spec, "04").at("hasShare share")).isEqualTo("true 3");
    assertThat(specs.read(spec, "00").at("hasShare share")).isEqualTo("false 0");
  }

  @Test
  void aChoiceWithAnUnsignedLongMayStillBeNegative() throws IOException {
    Specs.Reading ship =
        specs.read(
            """
            seq:
              - {id: wide, type: u8}
              - {id: any, type: {switch-on: wide, cases: {0: s1, 1: u8}}}
            instances:
              found: {value: "wide > 0 ? wide & 7 : -1"}
            """,
            "0000000000000000 fe");

    assertThat(ship.at("any found")).isEqualTo("-2 -1");
  }

  @Test
  void aValueOfAnEnumIsItsCode() throws IOException {
    Specs.Reading ship =
        specs.read(
            """
            seq: [{id: n, type: u1}]
            instances:
              kind: {value: n & 3, enum: rig}
              is_ketch: {value: "kind == rig::ketch"}
            enums:
              rig: {2: ketch}
            """,
            "06");

    assertThat(ship.at("kind isKetch")).isEqualTo("2 true");
  }

  @Test
  void aCastPicksOneCaseOfASwitch() throws IOException {
    Specs.Reading ship =
        specs.read(
            """
            seq:
              - {id: body, type: {switch-on: 1, cases: {1: mast, 2: u1}}}
            instances:
              height: {value: body.as<mast>.height}
            types:
              mast:
                seq: [{id: height, type: u1}]
            """,
            "05");

    assertThat(ship.at("height")).isEqualTo("5");
  }

  @Test
  void anElementMayBuildOnTheOneBefore() throws IOException {
    Specs.Reading ship =
        specs.read(
            """
            seq:
              - id: steps
                type: "step(_index == 0 ? 0 : steps[_index - 1].total)"
                repeat: eos
            types:
              step:
                params: [{id: before, type: u4}]
                seq: [{id: own, type: u1}]
                instances:
                  total: {value: before + own}
            """,
            "010203");

    assertThat(ship.at("steps[*].total")).isEqualTo("1,3,6");
  }

  @Test
  void plainScalarsFollowTheOlderYaml() throws IOException {
    Specs.Reading ship =
        specs.read(
            """
            seq:
              - {id: octal, size: 010}
              - {id: last, type: u1, if: on}
            """,
            "0000000000000000 07");

    assertThat(ship.at("last")).isEqualTo("7");
  }

  @Test
  void aLongValueIsCutIntoPieces() throws IOException {
    String choices =
        IntStream.range(0, 100)
            .mapToObj(n -> "number == " + n + " ? " + 2 * n + " : ")
            .collect(Collectors.joining());
    String spec = "seq: [{id: number, type: u1}]\ninstances: {twice: {value: '" + choices + "-1'}}";

    assertThat(specs.read(spec, "63").at("twice")).isEqualTo("198");
  }
}
