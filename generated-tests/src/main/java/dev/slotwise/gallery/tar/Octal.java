package dev.slotwise.gallery.tar;

/**
 * A number as tar stores it. Slotwise reads and writes the text; this record gives it its meaning.
 *
 * @param digits octal digits, perhaps between spaces; blank in a field that is not in use
 */
public record Octal(String digits) {
  /** Returns a number with as many leading zeros as fill a slot, but for the closing NUL. */
  public static Octal of(long value, int slotSize) {
    if (value < 0) {
      throw new IllegalArgumentException("ustar has no negative numbers: " + value);
    }
    String digits = Long.toOctalString(value);
    return new Octal("0".repeat(Math.max(0, slotSize - 1 - digits.length())) + digits);
  }

  /**
   * Returns the number, which is 0 for a blank field.
   *
   * @throws NumberFormatException if the field holds anything but octal digits
   */
  public long value() {
    return digits.isBlank() ? 0 : Long.parseUnsignedLong(digits.strip(), 8);
  }
}
