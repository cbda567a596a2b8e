package dev.slotwise.random;

import java.math.BigInteger;
import java.nio.ByteOrder;
import java.util.Optional;

/**
 * How one element of a slot is stored.
 *
 * @param size the element's bytes
 * @param order the slot's own byte order, if it overrides the layout's
 * @param signed whether the number is in two's complement, however the source says so
 */
public record Encoding(
    Kind kind, int size, Optional<ByteOrder> order, Optional<Mask> mask, boolean signed) {
  /** A run of {@code width} bits, the lowest of which is bit {@code shift}. */
  public record Mask(int shift, int width) {
    BigInteger bits() {
      return Range.ofBits(width, false).last().shiftLeft(shift);
    }
  }

  /** Returns the encoding of something that is no number. */
  static Encoding plain(Kind kind, int size) {
    return new Encoding(kind, size, Optional.empty(), Optional.empty(), false);
  }

  /** Returns the bits that hold the number: the mask, or else all. */
  Mask run() {
    return mask.orElse(new Mask(0, size * Byte.SIZE));
  }

  /** Returns the numbers that can be stored. */
  public Range range() {
    return Range.ofBits(run().width(), signed);
  }
}
