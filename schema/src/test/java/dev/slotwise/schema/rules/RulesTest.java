package dev.slotwise.schema.rules;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.slotwise.schema.Checksum;
import dev.slotwise.schema.CodeRange;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.LayoutBuilder;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.Position;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.SourceLine;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.BytesType;
import dev.slotwise.schema.ValueType.EnumType;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.ValueType.NestedType;
import dev.slotwise.schema.ValueType.TextType;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The rules about bytes, on layouts that no compiler has seen. */
class RulesTest {
  private static final ValueType BYTES = new BytesType();
  private static final ValueType BYTE = new IntegerType(Primitive.BYTE);
  private static final ValueType INT = new IntegerType(Primitive.INT);

  @Test
  void slotsGapsAndMagicThatTileTheLayoutAreSound() {
    assertSound(
        toll(8).magic(0, new byte[] {'T', 'L'}).gap(2, 2).slot(Slot.builder("fee", 4, 4, INT)));
  }

  @Test
  void onlyAPartialLayoutMayHaveAHole() {
    LayoutBuilder holed = toll(6).slot(bytes("a", 0, 2)).slot(bytes("b", 4, 2));
    assertThat(only(ErrorCode.HOLE, holed)).contains("2..3");
    assertSound(holed.partial(true));
  }

  @Test
  void overlapNamesBothSlots() {
    assertThat(
            only(
                ErrorCode.OVERLAP,
                toll(6).partial(true).slot(bytes("gate", 0, 4)).slot(bytes("fee", 2, 4))))
        .containsMatch("(?s)gate.*fee|fee.*gate");
  }

  @Test
  void overlayMayCoverOtherSlots() {
    assertSound(toll(4).slot(bytes("a", 0, 4)).slot(bytes("b", 1, 2).overlay(true)));
  }

  @Test
  void slotPastTheEndIsNamed() {
    assertThat(only(ErrorCode.PAST_END, toll(4).partial(true).slot(bytes("fee", 9, 2))))
        .contains("fee");
  }

  @Test
  void bitFieldsShareAByteUnlessTheirMasksMeet() {
    assertSound(toll(1).slot(bits("low", 0x0F)).slot(bits("high", 0xF0)));
    assertThat(only(ErrorCode.MASK, toll(1).slot(bits("low", 0x1F)).slot(bits("high", 0xF0))))
        .contains("high and low both claim the bits 0x10");
  }

  @Test
  void ofInterlockingBitFieldsTheOneThatRunsIntoANeighbourIsNamed() {
    LayoutBuilder layout =
        toll(5)
            .slot(Slot.builder("low", 0, 2, INT).mask(0x0001))
            .slot(Slot.builder("moved", 1, 2, INT).mask(0x0FF0))
            .slot(bytes("fee", 2, 3));
    assertThat(only(ErrorCode.OVERLAP, layout)).contains("moved (1..2) runs 1 byte into fee");
  }

  @Test
  void aSizeThatIsTooSmallIsNotBlamedOnAChecksumsBoundAsWell() {
    Checksum sum = new Checksum("sum8(0, 4)", Optional.empty());
    LayoutBuilder layout =
        toll(3).slot(Slot.builder("sum", 0, 1, BYTE).checksum(sum)).slot(bytes("fee", 1, 3));
    assertThat(only(ErrorCode.PAST_END, layout)).contains("fee");
  }

  @Test
  void maskMustLieInsideItsSlot() {
    assertThat(only(ErrorCode.MASK, toll(1).slot(bits("wide", 0x100)))).contains("0x100");
  }

  @Test
  void countMustDivideTheSlot() {
    assertThat(only(ErrorCode.COUNT, toll(10).slot(bytes("score", 0, 10).dimension("i", 4))))
        .contains("score has 10 bytes, which 4 elements do not divide: 2 left over.");
  }

  @Test
  void productOfDimensionsDoesNotOverflow() {
    assertThat(
            only(
                ErrorCode.COUNT,
                toll(16)
                    .slot(
                        Slot.builder("cell", 0, 16, BYTE)
                            .dimension("y", 65536)
                            .dimension("x", 65536))))
        .contains("cell has 4294967296 elements in only 16 bytes.");
  }

  @Test
  void numberOfSeveralBytesNeedsAnOrder() {
    QualifiedName name = QualifiedName.of("road", "Toll");
    assertThat(only(ErrorCode.ORDER, Layout.builder(name, 4).slot(Slot.builder("fee", 0, 4, INT))))
        .contains("Toll states no byte order, but fee is a number of 4 bytes.");
    assertSound(Layout.builder(name, 4).slot(bytes("raw", 0, 4)));
    assertSound(
        Layout.builder(name, 4).slot(Slot.builder("fee", 0, 4, INT).order(Endian.BIG_ENDIAN)));
  }

  @Test
  void widerTypeNeedsASign() {
    assertThat(only(ErrorCode.SIGN, toll(1).slot(Slot.builder("gate", 0, 1, INT))))
        .contains("Add @Signed (-128 to 127) or @Unsigned (0 to 255)");
  }

  @Test
  void typeMustHoldItsSlot() {
    assertThat(only(ErrorCode.WIDTH, toll(2).slot(Slot.builder("gate", 0, 2, BYTE))))
        .contains("gate");
  }

  @Test
  void textMustFillItsSlotWithWholeUnits() {
    assertThat(
            only(
                ErrorCode.TEXT,
                toll(5).slot(Slot.builder("name", 0, 5, new TextType("UTF-16LE", Pad.NUL)))))
        .contains("has units of 2 bytes, which do not fill 5 bytes.");
  }

  @Test
  void codeMustFitItsSlot() {
    QualifiedName cargo = QualifiedName.of("road", "Cargo");
    Enumeration.Constant oil =
        new Enumeration.Constant(
            "OIL", "", List.of(new CodeRange(300, 300)), new Position(cargo, 0));
    ValueType coded = new EnumType(new Enumeration(cargo, "", List.of(oil)), false);
    assertThat(only(ErrorCode.CODE, toll(1).slot(Slot.builder("cargo", 0, 1, coded))))
        .contains("300");
  }

  @Test
  void nestedLayoutMustHaveItsSlotsSize() {
    Layout gate = Layout.builder(QualifiedName.of("road", "Gate"), 3).partial(true).build();
    assertThat(
            only(
                ErrorCode.NESTED_SIZE,
                toll(4).slot(Slot.builder("gate", 0, 4, NestedType.of(gate)))))
        .contains("3");
  }

  @Test
  void problemStartsWithTheLineOfItsSlot() {
    LayoutBuilder layout =
        toll(1)
            .at(new SourceLine("toll.h", 10))
            .at(new SourceLine("toll.h", 12))
            .slot(Slot.builder("gate", 0, 1, INT));
    assertThat(only(ErrorCode.SIGN, layout)).startsWith("toll.h:12: [slotwise:sign] ");
  }

  private static LayoutBuilder toll(int size) {
    return Layout.builder(QualifiedName.of("road", "Toll"), size).order(Endian.LITTLE_ENDIAN);
  }

  private static SlotBuilder bytes(String name, int offset, int size) {
    return Slot.builder(name, offset, size, BYTES);
  }

  private static SlotBuilder bits(String name, long mask) {
    return Slot.builder(name, 0, 1, INT).mask(mask);
  }

  private static void assertSound(LayoutBuilder layout) {
    assertThat(Rules.problemsOf(layout.build())).isEmpty();
  }

  /** Asserts that the layout has one problem, of this kind, and returns its message. */
  private static String only(ErrorCode code, LayoutBuilder layout) {
    List<Problem> problems = Rules.problemsOf(layout.build());
    assertWithMessage("%s", problems)
        .that(problems.stream().map(Problem::code).toList())
        .containsExactly(code);
    return problems.get(0).message();
  }
}
