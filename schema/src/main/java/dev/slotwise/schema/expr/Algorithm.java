package dev.slotwise.schema.expr;

import java.util.Locale;

/** The functions of a checksum. A sum is not cut to its word's width. */
public enum Algorithm {
  SUM8,
  /** Adds words in the layout's byte order. A short last word is padded with zeros. */
  SUM16,
  SUM32,
  XOR8,
  CRC32,
  CRC32C,
  ADLER32,
  /** The ones' complement sum of RFC 1071, over big-endian words. */
  INTERNET,
  /** Any other {@link Crc}. */
  CRC;

  /** Returns the name by which an expression calls it. */
  public String functionName() {
    return name().toLowerCase(Locale.ROOT);
  }
}
