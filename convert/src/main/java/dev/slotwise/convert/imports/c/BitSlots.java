package dev.slotwise.convert.imports.c;

import dev.slotwise.convert.imports.c.CType.Sort;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Span;
import java.util.List;

/** Finds for each bit field of a struct an integer that holds it, and its mask in that. */
final class BitSlots {
  record Bits(Span span, long mask) {}

  private final Endian order;
  private final int size;
  private final List<Span> plain;

  BitSlots(List<Member> members, int size, Endian order) {
    this.order = order;
    this.size = size;
    this.plain =
        members.stream()
            .filter(member -> !member.isBitField() && !member.isOverlay())
            .map(Member::span)
            .toList();
  }

  /**
   * Prefers the integer that the field is declared in, as a data sheet would show it. Where packing
   * has put other members there, it takes just the bytes that the field touches.
   */
  Bits of(Member field) {
    Span span = field.span();
    int unitSize = (int) Math.min(field.elementSize(), Long.BYTES);
    Span unit = new Span(span.offset() / unitSize * unitSize, unitSize);
    if (span.end() <= unit.end()
        && unit.end() <= size
        && (field.isOverlay() || plain.stream().noneMatch(unit::overlaps))) {
      span = unit;
    }
    int bits = field.place().bits();
    int first = (int) (field.offset() - span.offset()) * Byte.SIZE + field.place().firstBit();
    // A big-endian target gives out the highest bits first.
    int lowest = order == Endian.BIG_ENDIAN ? span.size() * Byte.SIZE - first - bits : first;
    return new Bits(span, -1L >>> (Long.SIZE - bits) << lowest);
  }

  /** Cuts a field that touches more bytes than a number has into its low and its high bits. */
  List<Member> halvesOf(Member field) {
    int bits = field.place().bits();
    int low = bits > Long.SIZE ? Long.SIZE : Integer.SIZE;
    boolean isBig = order == Endian.BIG_ENDIAN;
    return List.of(
        piece(field, isBig ? bits - low : 0, low, false),
        piece(field, isBig ? 0 : low, bits - low, field.isSigned()));
  }

  private static Member piece(Member field, int skipped, int bits, boolean isSigned) {
    int first = field.place().firstBit() + skipped;
    Placement place =
        new Placement(field.offset() + first / Byte.SIZE, first % Byte.SIZE, bits, List.of());
    return new Member(
        field.node(),
        CType.of(Sort.INTEGER),
        place,
        field.elementSize(),
        isSigned,
        field.isOverlay());
  }
}
