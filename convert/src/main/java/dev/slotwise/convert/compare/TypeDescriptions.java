package dev.slotwise.convert.compare;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.nio.charset.Charset;
import java.util.stream.Collectors;

/** Describes a slot's type, so that two descriptions are equal just when the slots read alike. */
record TypeDescriptions(Layout owner, Slot slot) {
  static String of(Layout owner, Slot slot) {
    String stored = new TypeDescriptions(owner, slot).stored();
    return slot.valueRecord()
            .map(type -> type.name() + "(" + stored + " " + type.component() + ")")
            .orElse(stored)
        + countsOf(slot);
  }

  private String stored() {
    return switch (slot.kind()) {
      case INTEGER -> sign() + order() + slot.primitive().keyword();
      case FLOAT -> order() + slot.primitive().keyword();
      case BOOLEAN -> order() + "boolean";
      case ENUM ->
          sign()
              + order()
              + (slot.enumType().orElseThrow().optional() ? "Optional<%s>" : "%s")
                  .formatted(slot.enumeration().name());
      case TEXT ->
          "String (%s, %s)".formatted(Charset.forName(slot.text().charset()), slot.text().pad());
      case BYTES -> "byte[]";
      case LAYOUT -> slot.layout().name().toString();
    };
  }

  static String countsOf(Slot slot) {
    return slot.dimensions().stream()
        .map(dimension -> "[" + dimension.count() + "]")
        .collect(Collectors.joining());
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
