package dev.slotwise.schema;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Decimal numbers as people write them in annotations and read them in messages. */
public final class Decimals {
  private Decimals() {}

  /**
   * Returns the number that was meant by a finite {@code double}: the shortest decimal that rounds
   * to it, so 0.1 is a tenth. A power of two is taken exactly, since it is a step of fixed point.
   */
  public static BigDecimal meantBy(double value) {
    BigDecimal exact = new BigDecimal(value);
    if (Math.abs(value) == Math.scalb(1.0, Math.getExponent(value))) {
      return exact.stripTrailingZeros();
    }
    // Double.toString is not always the shortest, and differs between JDKs.
    for (int digits = 1; ; digits++) {
      BigDecimal rounded = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
      if (rounded.doubleValue() == value) {
        return rounded.stripTrailingZeros();
      }
    }
  }

  /** Returns a number without an exponent, and without zeros at the end of its fraction. */
  public static String plain(BigDecimal number) {
    return number.stripTrailingZeros().toPlainString();
  }
}
