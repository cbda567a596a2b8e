package dev.slotwise.inspect.value;

/** Converts IEEE 754 numbers of 16 bits, which Java 17 cannot. */
final class HalfFloat {
  private static final int SIGN = 0x8000;
  private static final int INFINITY = 0x7C00;
  private static final int NAN = 0x7E00;
  private static final int FRACTION_BITS = 10;
  private static final int LEAST_EXPONENT = -14;

  private HalfFloat() {}

  static double valueOf(int bits) {
    int unsigned = bits & (SIGN - 1);
    int shift = Math.max(0, (unsigned >>> FRACTION_BITS) - 1);
    double steps = unsigned - (shift << FRACTION_BITS);
    double size =
        unsigned < INFINITY
            ? Math.scalb(steps, shift + LEAST_EXPONENT - FRACTION_BITS)
            : unsigned == INFINITY ? Double.POSITIVE_INFINITY : Double.NaN;
    return (bits & SIGN) == 0 ? size : -size;
  }

  /** Rounds to the nearest, and a tie to the even one. */
  static int bitsOf(double value) {
    if (Double.isNaN(value)) {
      return NAN;
    }
    int exponent = Math.max(Math.getExponent(value), LEAST_EXPONENT);
    double steps = Math.rint(Math.scalb(Math.abs(value), FRACTION_BITS - exponent));
    int unsigned = (int) Math.min(INFINITY, ((exponent - LEAST_EXPONENT) << FRACTION_BITS) + steps);
    return Math.copySign(1, value) < 0 ? SIGN | unsigned : unsigned;
  }
}
