package dev.slotwise.convert.imports.kaitai;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What no layout can read as Kaitai does is refused, with its line. */
class RefusedSpecsTest {
  private final Specs specs;

  RefusedSpecsTest(@TempDir Path folder) {
    specs = new Specs(folder);
  }

  @Test
  void eachCauseIsNamedButNotWhatFollowsFromIt() {
    String refusal =
        specs.refusal(
            """
            seq:
              - id: body
                size: 4
                process: zlib
              - {id: n, type: u1}
            instances:
              half: {value: n / 2.0}
              is_small: {value: half < 1}
              label: {value: '"no. " + n.to_s'}
              table: {value: "[1, 300]"}
              greeting: {value: '"ahoy"'}
            """);

    assertThat(refusal.lines().toList())
        .containsExactly(
            "ship.ksy:5: body is processed by \"zlib\", but a layout reads bytes as they lie.",
            "ship.ksy:8: half calculates with floats, which expressions do not have.",
            "ship.ksy:10: label makes new text, which expressions cannot.",
            "ship.ksy:11: table makes an array, which expressions cannot.",
            "ship.ksy:12: greeting is a constant text that no member stores, and a derived value is an integer or a boolean.")
        .inOrder();
  }

  @Test
  void methodsThatExpressionsLackAreRefused() {
    String refusal =
        specs.refusal(
            """
            seq:
              - {id: digits, type: strz, encoding: UTF-8}
              - {id: all, type: u1, repeat: eos}
            instances:
              a: {value: digits.to_i}
              b: {value: digits.length}
              c: {value: all.max}
            """);

    assertThat(refusal.lines().toList())
        .containsExactly(
            "ship.ksy:6: a takes to_i of text, which expressions cannot.",
            "ship.ksy:7: b takes length of text, which expressions cannot.",
            "ship.ksy:8: c takes max of a list, which expressions cannot.")
        .inOrder();
  }

  @Test
  void bitsThatMayStartInsideAByteAreRefused() {
    String refusal =
        specs.refusal(
            """
            seq:
              - {id: flag, type: b1}
              - {id: maybe, type: b7, if: flag}
              - {id: whole, type: u1}
              - {id: nibbles, type: nibble, repeat: eos}
            types:
              nibble:
                seq: [{id: bits, type: b4}]
            """);

    assertThat(refusal.lines().toList())
        .containsExactly(
            "ship.ksy:4: maybe may start inside a byte, where only a plain run of bit fields can.",
            "ship.ksy:6: nibbles may start inside a byte, where only a plain run of bit fields can.")
        .inOrder();
  }

  @Test
  void bitsThatGoOnFromATypeThatHoldsItselfAreRefused() {
    String refusal =
        specs.refusal(
            """
            seq:
              - {id: more, type: u1}
              - {id: inner, type: ship, if: more == 1}
              - {id: bits, type: b4}
            """);

    assertThat(refusal.lines().toList())
        .containsExactly(
            "ship.ksy:5: bits may start inside a byte, where only a plain run of bit fields can.");
  }

  @Test
  void whatDependsOnTheMomentOfAskingIsRefused() {
    String refusal =
        specs.refusal(
            """
            seq:
              - {id: crew, type: sailor, size: 2, repeat: eos}
            instances:
              here: {value: _io.pos}
              next: {type: u1}
            types:
              sailor:
                seq: [{id: badge, type: u1, if: _parent.crew.size == 0}]
            """);

    assertThat(refusal.lines().toList())
        .containsExactly(
            "ship.ksy:5: here reads the stream's position, which depends on when it is asked for.",
            "ship.ksy:6: next has no pos, so its place depends on when it is asked for.",
            "ship.ksy:9: badge counts crew while Kaitai is still reading that list.")
        .inOrder();
  }

  @Test
  void positionsInTheMiddleOfAnotherStreamAreRefused() {
    String refusal =
        specs.refusal(
            """
            seq: [{id: pool, type: pool, size: 8}]
            instances:
              entry: {io: pool._io, pos: 2, type: entry}
            types:
              pool: {}
              entry:
                instances:
                  first: {pos: 0, type: u1}
            """);

    assertThat(refusal.lines().toList())
        .containsExactly(
            "ship.ksy:4: entry lies within another stream, from whose start entry counts positions.");
  }

  @Test
  void aParentOfSeveralTypesIsRefused() {
    String refusal =
        specs.refusal(
            """
            seq: [{id: a, type: crate}, {id: b, type: hold}]
            types:
              hold:
                seq: [{id: c, type: crate}]
              crate:
                seq: [{id: d, size: _parent.n}]
            """);

    assertThat(refusal.lines().toList())
        .containsExactly(
            "ship.ksy:7: d reads the _parent of crate, which is not always of one type.");
  }

  @Test
  void theRootOfASpecThatHoldsItselfIsRefused() {
    String refusal =
        specs.refusal(
            """
            seq:
              - {id: n, type: u1}
              - {id: inner, type: ship, if: n < _root.n}
            """);

    assertThat(refusal.lines().toList())
        .containsExactly("ship.ksy:4: inner reads _root in a spec that holds itself.");
  }

  @Test
  void parametersAndEndingsThatPartsLackAreRefused() {
    String refusal =
        specs.refusal(
            """
            seq:
              - {id: a, type: 'crate("x")'}
              - {id: b, terminator: 0, include: true}
              - {id: c, type: hold, terminator: 0}
            types:
              hold: {}
              crate:
                params: [{id: name, type: str}]
            """);

    assertThat(refusal.lines().toList())
        .containsExactly(
            "ship.ksy:4: b includes its terminator.",
            "ship.ksy:5: c holds a type that ends with a terminator or with padding.",
            "ship.ksy:9: name is a parameter that is no integer, boolean, enum or type of the spec.")
        .inOrder();
  }

  @Test
  void wrongNamesAndTypesAreRefused() {
    String refusal =
        specs.refusal(
            """
            seq:
              - {id: a, type: crate}
              - {id: b, size: nowhere}
              - {id: c, size: 1 == 1}
              - {id: d, type: {switch-on: 1, cases: {1: u1, 0x1: u2}}}
            instances:
              e: {value: e + 1}
            """);

    assertThat(refusal.lines().toList())
        .containsExactly(
            "ship.ksy:3: a names the type crate, which is not declared.",
            "ship.ksy:4: b names nowhere, which ship does not have.",
            "ship.ksy:5: c has a boolean where only an integer can be converted.",
            "ship.ksy:6: d has two cases for one value.",
            "ship.ksy:8: e needs e, which is worked out from itself.")
        .inOrder();
  }

  @Test
  void theIndexInRepeatUntilIsRefused() {
    assertThat(specs.refusal("seq: [{id: a, type: u1, repeat: until, repeat-until: _index == 4}]"))
        .isEqualTo(
            "ship.ksy:2: a has _index in repeat-until, where Kaitai's languages count differently.");
  }

  @Test
  void aByteOrderThatCannotBeWorkedOutIsRefusedOnce() {
    String refusal =
        specs.refusal(
            """
            seq: [{id: body, type: body}]
            types:
              body:
                meta:
                  endian: {switch-on: nowhere, cases: {1: le, 2: be}}
                seq: [{id: a, type: u2}]
            """);

    assertThat(refusal)
        .isEqualTo("ship.ksy:6: The byte order of body names nowhere, which body does not have.");
  }

  @Test
  void aListThatMaySkipElementsIsRefused() {
    assertThat(
            specs.refusal(
                "seq: [{id: a, type: {switch-on: _index, cases: {0: u1}}, repeat: expr, repeat-expr: 2}]"))
        .isEqualTo(
            "ship.ksy:2: a switches anew for each element, and has no case for all other values.");
  }

  @Test
  void aBitFieldInNineBytesIsRefused() {
    assertThat(specs.refusal("seq: [{id: a, type: b1}, {id: b, type: b64}, {id: c, type: b7}]"))
        .isEqualTo("ship.ksy:2: b shares more than 8 bytes with other bit fields.");
  }

  @Test
  void aBrokenRuleOfLayoutsIsAnObstacleWithALine() {
    assertThat(specs.refusal("seq:\n  - {id: a, size: b}\n  - {id: b, type: u1}"))
        .startsWith(
            "ship.ksy:3: a breaks a rule of layouts: a cannot be placed without its own place");
  }

  @Test
  void theFirstFieldPastTheLimitOfPartsIsNamed() {
    String fields =
        IntStream.range(0, 300)
            .mapToObj(n -> "  - {id: a" + n + ", type: strz}\n")
            .collect(Collectors.joining());

    assertThat(specs.refusal("seq:\n" + fields))
        .isEqualTo(
            "ship.ksy:257: a254 is past the limit of 256 parts or 4096 members in a layout.");
  }
}
