package dev.slotwise.schema;

/** The ways to store a number, other than plain binary. */
public enum Encoding {
  /** Two decimal digits to a byte, in the slot's byte order. */
  BCD,
  /** The highest bit is the sign, and the others are the size of the number. */
  SIGN_MAGNITUDE,
  /** Seven bits in each byte, whose highest bit is zero, as in the sizes of ID3. */
  SEVEN_BITS,
  /** Octal digits in ASCII, followed by NULs or spaces, as in tar. */
  OCTAL_TEXT,
  /** Decimal digits in ASCII, followed by spaces or NULs, as in ar. */
  DECIMAL_TEXT,
  /** An integer or float whose words of 16 bits are in reverse order, as in Modbus. */
  SWAPPED_WORDS,
  /** An IEEE 754 number of two bytes. */
  HALF_FLOAT,
  /**
   * A {@code LocalDateTime} as FAT and ZIP have it: the date in the high word, the time in the low.
   */
  DOS_TIME;

  /** Returns whether the number is spelt in ASCII, and so has no byte order and no bits. */
  public boolean isText() {
    return this == OCTAL_TEXT || this == DECIMAL_TEXT;
  }

  /** Returns whether the number is a row of digits, so that some bytes are no number at all. */
  public boolean hasDigits() {
    return isText() || this == BCD || this == SEVEN_BITS;
  }

  /** Returns the base of the digits, for an encoding that has them. */
  public int radix() {
    return this == SEVEN_BITS ? 128 : this == OCTAL_TEXT ? 8 : 10;
  }

  /** Returns the bits that each digit takes, for an encoding that has digits. */
  public int digitBits() {
    return this == BCD ? 4 : Byte.SIZE;
  }
}
