package dev.slotwise.inspect.find;

import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import java.util.List;
import java.util.stream.Stream;

/**
 * A slot that reads the wanted value in every file.
 *
 * @param offset where it lies in the files
 * @param slot starts at 0, and states its byte order if it has one
 * @param reading how the value is stored, as in {@code BCD of 3 bytes, big-endian}
 * @param bits the evidence: chance gives such a match, anywhere in these files, once in 2^bits
 * @param alternatives less likely readings of the same place, such as other widths, best first
 */
public record Match(long offset, Slot slot, String reading, double bits, List<Match> alternatives) {
  /** With less evidence, one search in 30 or more would give such a match by chance. */
  private static final double CONVINCING_BITS = 5;

  /** Returns the slot for a layout, at an offset within that. */
  public Slot at(int start, String name) {
    return new Slot(
        name,
        new Span(start, slot.span().size()),
        slot.type(),
        slot.dimensions(),
        slot.order(),
        slot.sign(),
        slot.mask(),
        slot.overlay(),
        slot.traits(),
        slot.doc(),
        slot.position());
  }

  /** Returns the offset just past its last byte. */
  public long end() {
    return offset + slot.span().size();
  }

  /** Returns whether the two share a byte. */
  public boolean overlaps(Match other) {
    return offset < other.end() && other.offset < end();
  }

  public boolean mayBeChance() {
    return bits < CONVINCING_BITS;
  }

  Match movedBy(long distance) {
    List<Match> moved = alternatives.stream().map(other -> other.movedBy(distance)).toList();
    return new Match(offset + distance, slot, reading, bits, moved);
  }

  /** Returns this reading, and then its alternatives. */
  public List<Match> readings() {
    return Stream.concat(Stream.of(this), alternatives.stream()).toList();
  }
}
