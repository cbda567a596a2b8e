package dev.slotwise.schema;

/** The width and sign of an integer as it lies in a slot, or under a mask. */
public record IntegerWidth(int bits, boolean signed) {
  /**
   * Returns whether it has 64 bits. If it is unsigned, values of 2^63 and above are then negative
   * as a {@code long}.
   */
  public boolean fillsLong() {
    return bits == Long.SIZE;
  }

  public long min() {
    return signed || fillsLong() ? -1L << (bits - 1) : 0;
  }

  public long max() {
    return signed || fillsLong() ? ~min() : ~(-1L << bits);
  }

  public boolean contains(long value) {
    return min() <= value && value <= max();
  }

  /** Returns whether a Java type can hold every value. */
  public boolean fitsIn(Primitive type) {
    return type == Primitive.LONG || bits < type.bits() || (signed && bits == type.bits());
  }

  /** Returns {@code int}, or {@code long} where {@code int} cannot hold every value. */
  public Primitive naturalType() {
    return fitsIn(Primitive.INT) ? Primitive.INT : Primitive.LONG;
  }
}
