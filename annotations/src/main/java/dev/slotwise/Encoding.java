package dev.slotwise;

/** The ways to store a number, for {@link Encoded}. */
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
  DOS_TIME
}
