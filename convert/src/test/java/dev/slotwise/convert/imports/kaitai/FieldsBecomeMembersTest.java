package dev.slotwise.convert.imports.kaitai;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Span;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each kind of field reads from literal bytes what Kaitai reads. */
class FieldsBecomeMembersTest {
  private final Specs specs;

  FieldsBecomeMembersTest(@TempDir Path folder) {
    specs = new Specs(folder);
  }

  @Test
  void fixedFieldsAreTheHeadAndTheRestAreParts() throws IOException {
    Layout ship =
        specs.layout(
            """
            seq:
              - {id: mark, contents: [SH, 0x01]}
              - {id: len_name, type: u1, valid: {min: 1, max: 9}}
              - {size: 2}
              - {id: name, size: len_name}
              - {id: top_speed, type: s2be}
            """);

    assertThat(Specs.lines(ship))
        .containsExactly(
            "@Slot(offset = 3, size = 1) @Unsigned @Range(min = 1, max = 9) int lenName();",
            "@Part(size = \"lenName\") ByteBuffer name();",
            "@Part(after = \"name\", size = \"2\", order = Endian.BIG_ENDIAN) @Signed int topSpeed();")
        .inOrder();
    assertThat(ship.magic().get(0).bytes()).containsExactly(0x53, 0x48, 1).inOrder();
    assertThat(ship.unnamed()).containsExactly(new Span(4, 2));
  }

  @Test
  void numbersKeepTheirSignAndOrder() throws IOException {
    Specs.Reading ship =
        specs.read(
            """
            seq:
              - {id: a, type: u2}
              - {id: b, type: s2be}
              - {id: c, type: u4}
              - {id: d, type: f4be}
              - {id: e, type: s8}
            """,
            "feff fffe 00000080 3fc00000 fdffffffffffffff");

    assertThat(ship.at("a b c d e")).isEqualTo("65534 -2 2147483648 1.5 -3");
  }

  @Test
  void bitFieldsReadInBothOrdersInTheHeadAndTheTail() throws IOException {
    Specs.Reading ship =
        specs.read(
            """
            seq:
              - {id: a, type: b3}
              - {id: b, type: b12}
              - {id: c, type: b1}
              - {id: rest, size: a - 5}
              - {id: d, type: b3le}
              - {id: e, type: b9le}
              - {id: f, type: u1}
            """,
            "a247 3d0f 07");

    assertThat(ship.at("a b c d e f")).isEqualTo("5 291 true 5 487 7");
  }

  @Test
  void aRunOfBitsMayBeLongerThanAnInteger() throws IOException {
    Specs.Reading ship =
        specs.read(
            """
            seq:
              - {id: a, type: b4}
              - {id: b, type: b40}
              - {id: c, type: b32}
              - {id: d, type: b4}
            """,
            "10 00 00 00 00 20 00 00 00 34");

    assertThat(ship.at("a b c d")).isEqualTo("1 2 3 4");
  }

  @Test
  void repeatedBitsArePacked() throws IOException {
    Specs.Reading ship =
        specs.read(
            """
            seq:
              - {id: fixed, type: b4, repeat: expr, repeat-expr: 2}
              - {id: more, type: b2le, repeat: expr, repeat-expr: "fixed[1]"}
              - {id: last, type: u1}
            """,
            "13 39 07");

    assertThat(ship.at("fixed more last")).isEqualTo("[1,3] [1,2,3] 7");
  }

  @Test
  void unknownCodesOfAnEnumAreKept() throws IOException {
    Specs.Reading ship =
        specs.read(
            """
            seq:
              - {id: known, type: u1, enum: rig}
              - {id: unknown, type: u1, enum: rig}
              - {id: narrow, type: u1, enum: wide}
            enums:
              rig: {1: sloop, 0x02: {id: tall_ship}}
              wide: {1: one, 1_000: many}
            """,
            "02 09 01");

    assertThat(ship.at("known unknown narrow")).isEqualTo("TALL_SHIP ?9 1");
  }

  @Test
  void textWithATerminatorOrSpacesIsAString() throws IOException {
    Specs.Reading ship =
        specs.read(
            """
            seq:
              - {id: a, type: strz, size: 4}
              - {id: b, type: str, size: 4, pad-right: 0x20}
              - {id: c, type: strz}
              - {id: d, type: strz, encoding: UTF-16LE}
              - {id: e, type: strz, eos-error: false}
            """,
            "41004242 20432020 4400 45000000 46");

    assertThat(ship.at("a b c d e")).isEqualTo("\"A\" \" C\" \"D\" \"E\" \"F\"");
  }

  @Test
  void textThatKeepsItsNulsIsBytesWithAReadingAsText() throws IOException {
    Specs.Reading ship =
        specs.read(
            """
            seq:
              - {id: a, type: str, size: 3}
              - {id: b, type: str, size: 3, pad-right: 0}
              - {id: c, type: str, terminator: 0x3b}
              - {id: d, size: 3, terminator: 0x3b}
              - {id: e, terminator: 9, consume: false}
              - {id: f, type: u1}
            """,
            "410042 430000 443b 453b46 0109");

    assertThat(ship.at("a aText bPadded bText c cText d e f"))
        .isEqualTo("#410042 \"A\" #430000 \"C\" #44 \"D\" #45 #01 9");
  }

  @Test
  void aFieldWithIfTakesNoBytesWhileItIsAbsent() throws IOException {
    String spec =
        """
            seq:
              - {id: flag, type: u1}
              - {id: extra, type: u2, if: flag == 1}
              - {id: mark, contents: "!", if: flag == 1}
              - {id: last, type: u1}
              - {id: spare, type: u1, if: not _io.eof}
            """;

    assertThat(specs.read(spec, "01 0200 21 03 04").at("extra mark last spare"))
        .isEqualTo("2 present 3 4");
    assertThat(specs.read(spec, "00 03").at("extra mark last spare"))
        .isEqualTo("absent absent 3 absent");
  }

  @Test
  void listsEndByCountByConditionOrWithTheStream() throws IOException {
    String spec =
        """
            seq:
              - {id: n, type: s1}
              - {id: counted, type: u1, repeat: expr, repeat-expr: n}
              - {id: ended, type: u1, repeat: until, repeat-until: _ == 0}
              - {id: all, type: u2, repeat: eos}
            """;

    assertThat(specs.read(spec, "02 0506 0700 08000900").at("counted ended all"))
        .isEqualTo("[5,6] [7,0] [8,9]");
    assertThat(specs.read(spec, "ff 00").at("counted ended all")).isEqualTo("[] [0] []");
  }

  @Test
  void elementsThatDependOnTheirNumberGetAWrapper() throws IOException {
    Specs.Reading ship =
        specs.read(
            """
            seq:
              - {id: lengths, type: u1, repeat: expr, repeat-expr: 2}
              - {id: runs, size: "lengths[_index]", repeat: expr, repeat-expr: 2}
              - {id: few, type: {switch-on: _index, cases: {0: u1, _: u2}}, repeat: until, repeat-until: _ == 6}
            instances:
              second: {value: "runs[1].size + few.last"}
            """,
            "0102 aa bbcc 05 0600 07");

    assertThat(ship.at("runs[*].value few[*].value second")).isEqualTo("#aa,#bbcc 5,6 8");
  }

  @Test
  void aSwitchHasAMemberForEachType() throws IOException {
    String spec =
        """
            seq:
              - {id: tag, type: u1}
              - id: width
                type: {switch-on: tag, cases: {1: u1, 2: u1, _: u2}}
              - {id: body, size: width}
            """;

    assertThat(specs.read(spec, "02 01 aa").at("widthU1 widthU2 width body"))
        .isEqualTo("1 absent 1 #aa");
    assertThat(specs.read(spec, "03 0100 aa").at("widthU1 widthU2 width body"))
        .isEqualTo("absent 1 1 #aa");
  }

  @Test
  void aSizedSwitchKeepsItsBytesAndReadsNumbersWithoutTheSize() throws IOException {
    String spec =
        """
            seq:
              - {id: tag, type: str, size: 1}
              - id: body
                size: 3
                type: {switch-on: tag, cases: {'"A"': mast, '"B"': u1}}
              - {id: last, type: u1}
            types:
              mast:
                seq: [{id: sails, type: u1, repeat: eos}]
            """;

    assertThat(specs.read(spec, "41 010203 04").at("bodyMast.sails bodyU1 last"))
        .isEqualTo("[1,2,3] absent 4");
    assertThat(specs.read(spec, "42 01 02").at("bodyMast bodyU1 last")).isEqualTo("absent 1 2");
    assertThat(specs.read(spec, "43 010203 04").at("body bodyMast last"))
        .isEqualTo("#010203 absent 4");
  }

  @Test
  void casesOfOneTypeWithOtherArgumentsAreNumbered() throws IOException {
    Specs.Reading ship =
        specs.read(
            """
            seq:
              - {id: tag, type: u1}
              - {id: body, type: {switch-on: tag, cases: {1: slot(1), 2: slot(2)}}}
            types:
              slot:
                params: [{id: n, type: u1}]
                seq: [{id: data, size: n}]
            """,
            "02 aabb");

    assertThat(ship.at("bodySlot bodySlot2.data")).isEqualTo("absent #aabb");
  }

  @Test
  void aTypeIsNotNamedLikeAnAnnotation() throws IOException {
    Layout ship =
        specs.layout("seq: [{id: a, type: slot}]\ntypes: {slot: {seq: [{id: b, type: u1}]}}");

    assertThat(ship.slots().get(0).layout().name().localName()).isEqualTo("Ship.SlotType");
  }

  @Test
  void aRepeatedSwitchHasAListForEachType() throws IOException {
    String spec =
        """
            seq:
              - {id: wide, type: u1}
              - id: values
                type: {switch-on: wide == 1, cases: {true: u2, false: u1}}
                repeat: eos
            instances:
              total: {value: "values.size * 100 + values[0]"}
            """;

    assertThat(specs.read(spec, "01 01000200").at("valuesU2 total")).isEqualTo("[1,2] 201");
    assertThat(specs.read(spec, "00 01000200").at("valuesU1 total")).isEqualTo("[1,0,2,0] 401");
  }

  @Test
  void aSwitchMayHaveMoreKeysThanOneExpressionHolds() throws IOException {
    String keys =
        IntStream.range(0, 200).mapToObj(key -> key + ": u1").collect(Collectors.joining(", "));
    String spec =
        "seq: [{id: tag, type: u1}, {id: arg, type: {switch-on: tag, cases: {%s, _: u2}}}]"
            .formatted(keys);

    assertThat(specs.read(spec, "c7 0101").at("arg")).isEqualTo("1");
    assertThat(specs.read(spec, "c8 0101").at("arg")).isEqualTo("257");
  }

  @Test
  void parametersRootAndParentAreGivens() throws IOException {
    Specs.Reading ship =
        specs.read(
            """
            seq:
              - {id: unit, type: u1}
              - {id: kind, type: u1, enum: rig}
              - {id: decks, type: "deck(_index + 1, kind, unit > 1)", repeat: expr, repeat-expr: 2}
            enums:
              rig: {1: sloop}
            types:
              deck:
                params:
                  - {id: level, type: u1}
                  - {id: kind, type: u1, enum: rig}
                  - {id: is_large, type: bool}
                seq: [{id: hold, type: hold, if: "kind == rig::sloop and is_large"}]
              hold:
                seq: [{id: cargo, size: _root.unit * _parent.level}]
            """,
            "02 01 aabb ccddeeff");

    assertThat(ship.at("decks[*].hold.cargo")).isEqualTo("#aabb,#ccddeeff");
  }

  @Test
  void theFileMayDecideTheByteOrder() throws IOException {
    String spec =
        """
            seq:
              - {id: mark, size: 2}
              - {id: body, type: body}
            types:
              body:
                meta:
                  endian: {switch-on: _root.mark, cases: {"[0x49, 0x49]": le, "[0x4d, 0x4d]": be}}
                seq:
                  - {id: a, type: u2}
                  - {id: inner, type: inner}
                types:
                  inner:
                    seq: [{id: b, type: u2}, {id: c, type: u2le}]
            """;

    assertThat(specs.read(spec, "4949 0100 0200 0300").at("body.a body.inner.b body.inner.c"))
        .isEqualTo("1 2 3");
    assertThat(specs.read(spec, "4d4d 0001 0002 0300").at("body.a body.inner.b body.inner.c"))
        .isEqualTo("1 2 3");
  }

  @Test
  void namesThatJavaHasAreChanged() throws IOException {
    Specs.Reading ship =
        specs.read(
            """
            seq:
              - {id: class, type: list}
              - {id: root, type: u1, if: class.int == 1}
              - {id: has_root, type: u1}
            types:
              list:
                seq: [{id: int, type: u1}]
            """,
            "01 02 03");

    assertThat(ship.at("classValue.intValue root hasRootValue")).isEqualTo("1 2 3");
  }
}
