package dev.slotwise.random;

import java.math.BigInteger;

/** What {@code @Encoded} says, or {@code PLAIN} without it. */
public enum Coding {
  PLAIN,
  BCD,
  SIGN_MAGNITUDE,
  SEVEN_BITS,
  OCTAL_TEXT,
  DECIMAL_TEXT,
  SWAPPED_WORDS,
  HALF_FLOAT,
  DOS_TIME;

  public boolean isText() {
    return this == OCTAL_TEXT || this == DECIMAL_TEXT;
  }

  public boolean takesSign() {
    return this == PLAIN || this == SWAPPED_WORDS;
  }

  /** Returns the numbers that so many bits can hold. */
  Range range(int bits, boolean signed) {
    return switch (this) {
      case PLAIN, SWAPPED_WORDS, HALF_FLOAT, DOS_TIME -> Range.ofBits(bits, signed);
      case BCD -> Range.below(BigInteger.TEN.pow(bits / 4).shiftLeft(bits % 4));
      case SEVEN_BITS -> Range.ofBits(bits / 8 * 7, false);
      case OCTAL_TEXT -> Range.ofBits(bits / 8 * 3, false);
      case DECIMAL_TEXT -> Range.below(BigInteger.TEN.pow(bits / 8));
      case SIGN_MAGNITUDE -> {
        BigInteger most = Range.ofBits(bits, true).last();
        yield new Range(most.negate(), most);
      }
    };
  }
}
