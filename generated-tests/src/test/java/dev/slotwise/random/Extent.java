package dev.slotwise.random;

import java.math.BigInteger;
import java.util.stream.Stream;

/**
 * The numbers on one line of a layout's source, right or wrong.
 *
 * @param name the claim's name, or the layout's for its total
 * @param mask a bit field's bits; all bits otherwise
 */
record Extent(String name, Role role, int offset, int size, BigInteger mask) {
  private static final BigInteger ALL_BITS = BigInteger.ONE.negate();

  enum Role {
    TOTAL,
    SLOT,
    OVERLAY,
    GAP,
    MAGIC
  }

  static Extent totalOf(DrawnLayout layout) {
    return new Extent(layout.name(), Role.TOTAL, 0, layout.size(), ALL_BITS);
  }

  static Extent of(Claim claim) {
    if (claim instanceof Claim.Slot slot) {
      return new Extent(
          slot.name(),
          slot.overlay() ? Role.OVERLAY : Role.SLOT,
          slot.offset(),
          slot.size(),
          slot.encoding()
              .cell()
              .mask()
              .filter(mask -> !slot.encoding().cell().packed())
              .map(Cell.Mask::bits)
              .orElse(ALL_BITS));
    }
    Role role = claim instanceof Claim.Gap ? Role.GAP : Role.MAGIC;
    return new Extent(claim.name(), role, claim.offset(), claim.size(), ALL_BITS);
  }

  int end() {
    return offset + size;
  }

  boolean ownsBytes() {
    return role != Role.TOTAL && role != Role.OVERLAY;
  }

  /** Returns whether both are bit fields with the same offset and size. */
  boolean sharesSlotWith(Extent other) {
    return isBitField() && other.isBitField() && offset == other.offset && size == other.size;
  }

  private boolean isBitField() {
    return role == Role.SLOT && !mask.equals(ALL_BITS);
  }

  boolean collidesWith(Extent other) {
    boolean keepApart = sharesSlotWith(other) && mask.and(other.mask).signum() == 0;
    return ownsBytes()
        && other.ownsBytes()
        && !name.equals(other.name)
        && !keepApart
        && overlaps(other);
  }

  boolean overlaps(Extent other) {
    return Math.max(offset, other.offset) < Math.min(end(), other.end());
  }

  Extent at(int newOffset, int newSize) {
    return new Extent(name, role, newOffset, newSize, mask);
  }

  /** Returns this line with one of its numbers off by one, in every way. */
  Stream<Extent> offByOne() {
    return possible(
        at(offset, size - 1), at(offset, size + 1), at(offset - 1, size), at(offset + 1, size));
  }

  /** Returns this line with one number changed, so that it starts or ends at an edge. */
  Stream<Extent> alignedWith(int edge) {
    return possible(at(edge, size), at(offset, edge - offset));
  }

  private Stream<Extent> possible(Extent... changes) {
    return Stream.of(changes).filter(changed -> role != Role.TOTAL || changed.offset == 0);
  }
}
