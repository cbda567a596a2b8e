package dev.slotwise.convert.imports.c;

import dev.slotwise.convert.imports.c.CType.Sort;
import dev.slotwise.schema.IntegerWidth;
import dev.slotwise.schema.Span;

/**
 * A named member of a struct, with all that clang says of it.
 *
 * @param isOverlay whether another member of a union owns its bytes
 */
record Member(
    Node node, CType type, Placement place, long elementSize, boolean isSigned, boolean isOverlay) {
  String name() {
    return node.name();
  }

  long offset() {
    return place.offset();
  }

  boolean isBitField() {
    return node.isBitField();
  }

  /** Returns how many bytes it touches. */
  long size() {
    return isBitField()
        ? (place.firstBit() + place.bits() + Byte.SIZE - 1) / Byte.SIZE
        : type.lengths().stream().reduce(elementSize, (one, other) -> one * other);
  }

  long end() {
    return offset() + size();
  }

  /** Returns its bytes, which must lie within the limit of a layout. */
  Span span() {
    return new Span((int) offset(), (int) size());
  }

  boolean isFlexible() {
    return type.isArray() && type.lengths().get(0) == 0;
  }

  boolean isHalfFloat() {
    return type.sort() == Sort.FLOAT && elementSize == Short.BYTES;
  }

  IntegerWidth width() {
    return new IntegerWidth(isBitField() ? place.bits() : (int) elementSize * Byte.SIZE, isSigned);
  }

  Member asOverlay() {
    return new Member(node, type, place, elementSize, isSigned, true);
  }
}
