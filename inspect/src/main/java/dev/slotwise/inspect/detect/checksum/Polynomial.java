package dev.slotwise.inspect.detect.checksum;

/** Arithmetic on polynomials of bits, modulo that of a CRC of 8, 16 or 32 bits. */
final class Polynomial {
  private static final long EVERY_FOURTH_BIT = 0x1111111111111111L;

  private final int width;
  private final long modulus;

  /** What each byte of a product is worth, of the four above the width. */
  private final long[] overflows = new long[Integer.BYTES << Byte.SIZE];

  /** For each lowest byte, the multiple of the modulus that clears it. */
  private final long[] clearing = new long[1 << Byte.SIZE];

  Polynomial(int width, long lowerTerms) {
    this.width = width;
    this.modulus = (1L << width) | lowerTerms;
    for (int value = 0; value < clearing.length; value++) {
      long multiple = 0;
      for (int bit = 0; bit < Byte.SIZE; bit++) {
        multiple ^= ((value >> bit) & 1) * (modulus << bit);
      }
      clearing[(int) multiple & 0xFF] = multiple;
      long worth = shifted(value, width);
      for (int index = 0; index < Integer.BYTES; index++) {
        overflows[(index << Byte.SIZE) | value] = worth;
        worth = shifted(worth, Byte.SIZE);
      }
    }
  }

  private long shifted(long value, int bits) {
    long result = value;
    for (int bit = 0; bit < bits; bit++) {
      result = (result << 1) ^ ((result >>> (width - 1)) * modulus);
    }
    return result;
  }

  /** Divides by x^8. */
  long byteBack(long value) {
    return (value ^ clearing[(int) value & 0xFF]) >>> Byte.SIZE;
  }

  long times(long one, long other) {
    long product = carrylessProduct(one, other);
    int high = (int) (product >>> width);
    return (product & ((1L << width) - 1))
        ^ overflows[high & 0xFF]
        ^ overflows[0x100 | ((high >>> 8) & 0xFF)]
        ^ overflows[0x200 | ((high >>> 16) & 0xFF)]
        ^ overflows[0x300 | (high >>> 24)];
  }

  /** Multiplies every fourth bit at a time, so that the carries fall between them and are cut. */
  private static long carrylessProduct(long one, long other) {
    long a0 = one & EVERY_FOURTH_BIT;
    long a1 = one & (EVERY_FOURTH_BIT << 1);
    long a2 = one & (EVERY_FOURTH_BIT << 2);
    long a3 = one & (EVERY_FOURTH_BIT << 3);
    long b0 = other & EVERY_FOURTH_BIT;
    long b1 = other & (EVERY_FOURTH_BIT << 1);
    long b2 = other & (EVERY_FOURTH_BIT << 2);
    long b3 = other & (EVERY_FOURTH_BIT << 3);
    return (((a0 * b0) ^ (a1 * b3) ^ (a2 * b2) ^ (a3 * b1)) & EVERY_FOURTH_BIT)
        | (((a0 * b1) ^ (a1 * b0) ^ (a2 * b3) ^ (a3 * b2)) & (EVERY_FOURTH_BIT << 1))
        | (((a0 * b2) ^ (a1 * b1) ^ (a2 * b0) ^ (a3 * b3)) & (EVERY_FOURTH_BIT << 2))
        | (((a0 * b3) ^ (a1 * b2) ^ (a2 * b1) ^ (a3 * b0)) & (EVERY_FOURTH_BIT << 3));
  }
}
