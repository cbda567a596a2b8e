package dev.slotwise.random;

import java.util.Optional;

/**
 * How one element of a slot is stored.
 *
 * @param signed whether the number is in two's complement, however the source says so
 */
public record Encoding(Kind kind, Cell cell, Coding coding, boolean signed, Limits limits) {
  /** Returns an encoding with no sign, no {@code @Encoded} and no {@code @Range}. */
  public static Encoding plain(Kind kind, Cell cell) {
    return new Encoding(kind, cell, Coding.PLAIN, false, Limits.NONE);
  }

  /** Returns the numbers that can be stored, once they are decoded. */
  public Range range() {
    return coding.range(cell.width(), signed);
  }

  /** Returns whether a {@code long} holds this number's bits and not its value. */
  public boolean isUnsignedLong() {
    return range().last().bitLength() == Long.SIZE;
  }

  /** Returns whether some bytes may be no value, so that the getter may return an Optional. */
  public boolean mayBeEmpty() {
    return coding != Coding.PLAIN || kind instanceof Kind.Time;
  }

  /** Returns the encoding of {@code nameCode} or {@code nameRaw}, if the bindings have one. */
  Optional<Encoding> stored() {
    if (coding.isText()) {
      return Optional.of(plain(new Kind.Raw(), cell));
    }
    boolean fitsInt = Range.ofBits(cell.width(), signed).last().bitLength() < Integer.SIZE;
    Kind number = new Kind.Whole(fitsInt ? Integer.SIZE : Long.SIZE);
    return Optional.of(new Encoding(number, cell, Coding.PLAIN, signed, Limits.NONE))
        .filter(
            raw ->
                mayBeEmpty()
                    || kind instanceof Kind.Choice
                    || kind instanceof Kind.Scaled
                    || kind instanceof Kind.Flags);
  }
}
