package dev.slotwise.convert.compare;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.BooleanType;
import dev.slotwise.schema.ValueType.BytesType;
import dev.slotwise.schema.ValueType.EnumType;
import dev.slotwise.schema.ValueType.FloatType;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.ValueType.NestedType;
import dev.slotwise.schema.ValueType.RecordType;
import dev.slotwise.schema.ValueType.TextType;
import java.nio.charset.Charset;
import java.util.stream.Collectors;

/** Describes a slot's type, so that two descriptions are equal just when the slots read alike. */
record TypeDescriptions(Layout owner, Slot slot) implements ValueType.Visitor<String> {
  static String of(Layout owner, Slot slot) {
    return slot.type().accept(new TypeDescriptions(owner, slot)) + countsOf(slot);
  }

  static String countsOf(Slot slot) {
    return slot.dimensions().stream()
        .map(dimension -> "[" + dimension.count() + "]")
        .collect(Collectors.joining());
  }

  @Override
  public String integer(IntegerType type) {
    return sign() + order() + type.javaType().keyword();
  }

  @Override
  public String floating(FloatType type) {
    return order() + type.javaType().keyword();
  }

  @Override
  public String bool(BooleanType type) {
    return order() + "boolean";
  }

  @Override
  public String enumeration(EnumType type) {
    String name = type.enumeration().name().toString();
    return sign() + order() + (type.optional() ? "Optional<" + name + ">" : name);
  }

  @Override
  public String text(TextType type) {
    return "String (" + Charset.forName(type.charset()).name() + ", " + type.pad() + ")";
  }

  @Override
  public String bytes(BytesType type) {
    return "byte[]";
  }

  @Override
  public String valueRecord(RecordType type) {
    return type.name() + "(" + type.componentType().accept(this) + " " + type.component() + ")";
  }

  @Override
  public String nested(NestedType type) {
    return type.layout().name().toString();
  }

  private String sign() {
    return slot.width().signed() ? "signed " : "unsigned ";
  }

  private String order() {
    if (slot.elementSize() == 1) {
      return "";
    }
    return owner.orderOf(slot) == Endian.LITTLE_ENDIAN ? "little-endian " : "big-endian ";
  }
}
