package dev.slotwise.schema.expr;

import dev.slotwise.schema.CharTable;
import dev.slotwise.schema.Checksum;
import dev.slotwise.schema.CodeRange;
import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.Position;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Range;
import dev.slotwise.schema.Sign;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.BooleanType;
import dev.slotwise.schema.ValueType.BytesType;
import dev.slotwise.schema.ValueType.DosTimeType;
import dev.slotwise.schema.ValueType.EnumType;
import dev.slotwise.schema.ValueType.FlagsType;
import dev.slotwise.schema.ValueType.FloatType;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.ValueType.NestedType;
import dev.slotwise.schema.ValueType.ScaledType;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.schema.ValueType.TimeType;
import dev.slotwise.schema.ValueType.UuidType;
import dev.slotwise.schema.Wrapper;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** A sound layout with every kind of value and every trait. */
public final class EveryKind {
  private static final ValueType BYTE = new IntegerType(Primitive.BYTE);
  private static final ValueType INT = new IntegerType(Primitive.INT);
  private static final ValueType LONG = new IntegerType(Primitive.LONG);
  private static final QualifiedName CROP = QualifiedName.of("p", "Crop");
  private static final Enumeration CROPS =
      new Enumeration(CROP, "", List.of(constant("WHEAT", 1, 0), constant("OATS", 2, 1)));
  private static final CharTable LETTERS =
      new CharTable(
          "AB" + String.valueOf(CharTable.NONE).repeat(254),
          OptionalInt.of(0x50),
          Optional.of(QualifiedName.of("p", "Letters")));
  private static final ValueType HEAT =
      new ScaledType(new BigDecimal("0.1"), new BigDecimal("-41"), "C");
  private static final Layout CELL =
      Layout.builder(QualifiedName.of("p", "Cell"), 2)
          .slot(Slot.builder("x", 0, 1, BYTE))
          .slot(Slot.builder("y", 1, 1, BYTE))
          .slot(Slot.derived("area", INT, "x * y").hex(true))
          .build();

  public static final Layout LAYOUT =
      Layout.builder(QualifiedName.of("p", "Farm"), 80)
          .order(Endian.LITTLE_ENDIAN)
          .slot(Slot.builder("n", 0, 4, INT).range(Range.of(BigDecimal.ONE, new BigDecimal("25"))))
          .slot(Slot.builder("big", 4, 8, LONG).sign(Sign.UNSIGNED).hex(true))
          .slot(Slot.builder("on", 12, 1, new BooleanType()))
          .slot(Slot.builder("crop", 13, 1, new EnumType(CROPS, true)))
          .slot(Slot.builder("crops", 14, 1, new FlagsType(CROPS)))
          .slot(Slot.builder("heat", 15, 1, HEAT).sign(Sign.SIGNED))
          .slot(Slot.builder("sown", 16, 8, new TimeType(Instant.EPOCH, Duration.ofMillis(1))))
          .slot(Slot.builder("dos", 24, 4, new DosTimeType()).encoding(Encoding.DOS_TIME))
          .slot(Slot.builder("id", 28, 16, new UuidType()))
          .slot(Slot.builder("name", 44, 4, new TextType("Letters", Pad.NUL, Optional.of(LETTERS))))
          .slot(Slot.builder("raw", 48, 4, new BytesType()))
          .slot(Slot.builder("real", 52, 4, new FloatType(Primitive.FLOAT)))
          .slot(Slot.builder("mode", 56, 4, INT).encoding(Encoding.OCTAL_TEXT))
          .slot(Slot.builder("gold", 60, 1, INT).encoding(Encoding.BCD))
          .slot(Slot.builder("a", 61, 3, INT).dimension("index", 2).packed(12))
          .slot(
              Slot.builder("cell", 64, 12, NestedType.of(CELL)).dimension("y", 2).dimension("x", 3))
          .slot(
              Slot.builder("sum", 76, 4, INT)
                  .checksum(new Checksum("crc32(0, 76)", Optional.of("on"))))
          .slot(
              Slot.builder("bags", 48, 4, INT)
                  .overlay(true)
                  .when("crop == WHEAT")
                  .wrapper(Wrapper.PRIMITIVE_OPTIONAL))
          .slot(Slot.derived("ripe", new BooleanType(), "n > 5"))
          .build();

  private EveryKind() {}

  private static Enumeration.Constant constant(String name, long code, int index) {
    return new Enumeration.Constant(
        name, "", List.of(new CodeRange(code, code)), new Position(CROP, index));
  }
}
