package dev.slotwise.convert.compare;

import dev.slotwise.schema.CharTable;
import dev.slotwise.schema.Decimals;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType.BufferType;
import dev.slotwise.schema.text.Phrases;
import java.util.UUID;
import java.util.stream.Collectors;

/** Describes a slot's type, so that two descriptions are equal just when the slots read alike. */
record TypeDescriptions(Layout owner, Slot slot) {
  static String of(Layout owner, Slot slot) {
    String stored = new TypeDescriptions(owner, slot).stored();
    String held =
        slot.valueRecord()
            .map(type -> type.name() + "(" + stored + " " + type.component() + ")")
            .orElse(stored);
    String wrapped =
        switch (slot.traits().wrapper()) {
          case NONE -> held;
          case OPTIONAL -> "Optional<" + held + ">";
          case PRIMITIVE_OPTIONAL ->
              held + " in an Optional" + Phrases.capitalized(keywordOf(slot));
        };
    return (slot.isList() ? "List<" + wrapped + ">" : wrapped)
        + countsOf(slot)
        + slot.traits().encoding().map(encoding -> " as " + encoding).orElse("")
        + (slot.isPacked() ? ", " + Phrases.counted(slot.width().bits(), "bit") + " each" : "");
  }

  private String stored() {
    return switch (slot.kind()) {
      case INTEGER, FLOAT -> sign() + order() + keywordOf(slot);
      case BOOLEAN -> order() + "boolean";
      case ENUM ->
          sign()
              + order()
              + (slot.enumType().orElseThrow().optional() ? "Optional<%s>" : "%s")
                  .formatted(slot.enumeration().name());
      case SCALED ->
          "%s%sdouble (factor %s, plus %s)"
              .formatted(
                  sign(),
                  order(),
                  Decimals.plain(slot.scaled().factor()),
                  Decimals.plain(slot.scaled().plus()));
      case TIME ->
          "%s%sInstant (epoch %s, tick %s)"
              .formatted(sign(), order(), slot.time().epoch(), slot.time().tick());
      case DOS_TIME -> order() + "LocalDateTime";
      case FLAGS -> order() + "Set<" + slot.enumeration().name() + ">";
      case UUID -> order() + "UUID";
      case TEXT ->
          "String (%s, %s)"
              .formatted(
                  slot.text().table().flatMap(CharTable::alphabet).isPresent()
                      ? "an alphabet"
                      : slot.text().canonicalName(),
                  slot.text().pad());
      case BYTES -> slot.type() instanceof BufferType ? "ByteBuffer" : "byte[]";
      case LAYOUT -> slot.layout().name().toString();
    };
  }

  private static String keywordOf(Slot slot) {
    return slot.kind() == Kind.SCALED ? "double" : slot.primitive().keyword();
  }

  static String countsOf(Slot slot) {
    return slot.dimensions().stream()
        .map(dimension -> "[" + dimension.count() + "]")
        .collect(Collectors.joining());
  }

  private String sign() {
    if (!slot.isStored() || !slot.takesSign()) {
      return "";
    }
    return slot.width().signed() ? "signed " : "unsigned ";
  }

  private String order() {
    // In a packed array, the order also says which end of a byte comes first.
    boolean hasOneByte =
        slot.isPacked() ? slot.width().bits() == Byte.SIZE : slot.elementSize() == 1;
    boolean varies = slot.order().or(owner::order).isEmpty();
    if (hasOneByte || varies || !slot.isStored() || slot.isNumberInText()) {
      return "";
    }
    return owner.orderOf(slot) == Endian.LITTLE_ENDIAN ? "little-endian " : "big-endian ";
  }
}
