package dev.slotwise.random;

import java.math.BigInteger;
import java.nio.ByteOrder;
import java.util.Optional;

/**
 * The bits that one element of a slot takes.
 *
 * @param size the element's bytes, which mean nothing if it is packed
 * @param order the slot's own byte order, if it overrides the layout's
 * @param mask for a packed element, its width with a shift of 0
 */
public record Cell(int size, Optional<ByteOrder> order, Optional<Mask> mask, boolean packed) {
  /** A run of {@code width} bits, the lowest of which is bit {@code shift}. */
  public record Mask(int shift, int width) {
    BigInteger bits() {
      return Range.ofBits(width, false).last().shiftLeft(shift);
    }
  }

  public static Cell bytes(int size) {
    return whole(size, Optional.empty());
  }

  public static Cell whole(int size, Optional<ByteOrder> order) {
    return new Cell(size, order, Optional.empty(), false);
  }

  static Cell masked(int size, Optional<ByteOrder> order, int shift, int width) {
    return new Cell(size, order, Optional.of(new Mask(shift, width)), false);
  }

  static Cell packed(int width, Optional<ByteOrder> order) {
    return new Cell(0, order, Optional.of(new Mask(0, width)), true);
  }

  /** Returns the number of bits. */
  public int width() {
    return mask.map(Mask::width).orElse(size * Byte.SIZE);
  }

  public int bytesFor(int count) {
    return packed ? (count * width() + 7) / Byte.SIZE : count * size;
  }

  /**
   * Returns where a bit of an element lies, as 8 times its byte in the slot plus its place in that
   * byte. Both count from the lowest bit.
   */
  int address(int element, int bit, ByteOrder actual) {
    boolean little = actual == ByteOrder.LITTLE_ENDIAN;
    if (packed) {
      int inStream = element * width() + (little ? bit : width() - 1 - bit);
      return little ? inStream : inStream / 8 * 8 + 7 - inStream % 8;
    }
    int inWord = mask.map(Mask::shift).orElse(0) + bit;
    return 8 * (element * size + (little ? inWord / 8 : size - 1 - inWord / 8)) + inWord % 8;
  }
}
