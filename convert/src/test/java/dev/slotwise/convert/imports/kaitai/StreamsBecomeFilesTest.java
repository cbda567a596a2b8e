package dev.slotwise.convert.imports.kaitai;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.schema.Layout;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Positions count from the stream that Kaitai counts them from. */
class StreamsBecomeFilesTest {
  private final Specs specs;

  StreamsBecomeFilesTest(@TempDir Path folder) {
    specs = new Specs(folder);
  }

  @Test
  void aSizedTypeCountsFromItsOwnStart() throws IOException {
    Specs.Reading ship =
        specs.read(
            """
            seq:
              - {id: skipped, type: u1}
              - {id: hold, type: hold, size: 5}
              - {id: last, type: u1}
            types:
              hold:
                seq:
                  - {id: first, type: u1}
                  - {id: padding, size: (4 - _io.pos) % 4}
                instances:
                  final_byte: {pos: _io.size - 1, type: u1}
                  outside: {io: _root._io, pos: 0, type: u1}
                  beside: {io: _parent._io, pos: 6, type: u1}
            """,
            "09 01020304 05 06");

    assertThat(ship.at("hold.padding hold.finalByte hold.outside hold.beside last"))
        .isEqualTo("#020304 5 9 6 6");
  }

  @Test
  void aTypeWithoutASizeSharesTheStreamOfItsHolder() throws IOException {
    Specs.Reading ship =
        specs.read(
            """
            seq:
              - {id: skipped, type: u1}
              - {id: hold, type: hold, size-eos: true}
            types:
              hold:
                seq: [{id: first, type: u1}, {id: crate, type: crate}]
              crate:
                seq: [{id: rest, size: _io.size - _io.pos - 1}]
                instances:
                  start: {pos: 0, type: u1}
            """,
            "09 01 0203 04");

    assertThat(ship.at("hold.crate.rest hold.crate.start")).isEqualTo("#0203 1");
  }

  @Test
  void anInstanceMayLieInTheStreamOfAnotherMember() throws IOException {
    Specs.Reading ship =
        specs.read(
            """
            seq:
              - {id: ofs_name, type: u1}
              - {id: names, type: pool, size: 4}
            instances:
              name: {io: names._io, pos: ofs_name, type: strz}
              len_pool: {value: names._io.size}
            types:
              pool: {}
            """,
            "02 41004200");

    assertThat(ship.at("name lenPool")).isEqualTo("\"B\" 4");
  }

  @Test
  void anInstanceWithinTheHeadIsAnOverlay() throws IOException {
    Layout ship =
        specs.layout(
            """
            seq: [{id: whole, type: u2}]
            instances:
              high: {pos: 1, type: u1}
            """);

    assertThat(Specs.lines(ship))
        .contains("@Slot(offset = 1, size = 1) @Unsigned @Overlay int high();");
  }

  @Test
  void aPositionIsSavedWhereTheSequenceAsksForIt() throws IOException {
    Specs.Reading ship =
        specs.read(
            """
            seq:
              - {id: name, type: strz}
              - {size: 0, if: ofs_body < 0}
              - {id: body, type: u2}
            instances:
              ofs_body: {value: _io.pos}
            """,
            "414200 0100");

    assertThat(ship.at("ofsBody body")).isEqualTo("3 1");
  }

  @Test
  void aListMayEndWithItsStream() throws IOException {
    Specs.Reading ship =
        specs.read(
            """
            seq:
              - {id: values, type: u1, repeat: until, repeat-until: _ == 9 or _io.eof}
            """,
            "010203");

    assertThat(ship.at("values")).isEqualTo("[1,2,3]");
  }

  @Test
  void anInstanceThatNamesAMemberReadsItAgain() throws IOException {
    Specs.Reading ship =
        specs.read(
            """
            seq:
              - {id: pick, type: u1}
              - {id: crew, type: "sailor(_index)", repeat: expr, repeat-expr: 2}
            instances:
              captain: {value: "crew[pick]"}
              name: {value: captain.name}
              everyone: {value: crew}
              rank: {value: captain.number + 10}
            types:
              sailor:
                params: [{id: number, type: u1}]
                seq: [{id: name, type: strz}]
            """,
            "01 4100 4200");

    assertThat(ship.at("captain.number name everyone[*].number rank")).isEqualTo("1 \"B\" 0,1 11");
  }

  @Test
  void aListOfNoBytesMayBeLongerThanItsStream() throws IOException {
    Specs.Reading ship =
        specs.read(
            """
            seq: [{id: hold, type: hold, size: 1}, {id: rest, size: 3}]
            types:
              hold:
                instances:
                  steps: {pos: 0, type: step(_index), repeat: expr, repeat-expr: 3}
              step:
                params: [{id: number, type: u1}]
            """,
            "00 000000");

    assertThat(ship.at("hold.steps[*].number")).isEqualTo("0,1,2");
  }

  @Test
  void anInstanceOfNoBytesNeedsNoPosition() throws IOException {
    Specs.Reading ship =
        specs.read(
            """
            seq: [{id: bits, type: u1}]
            instances:
              flags: {type: flags(bits)}
            types:
              flags:
                params: [{id: bits, type: u1}]
                instances:
                  is_armed: {value: bits & 2 != 0}
            """,
            "02");

    assertThat(ship.at("flags.isArmed")).isEqualTo("true");
  }
}
