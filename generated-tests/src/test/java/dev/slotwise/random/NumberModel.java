package dev.slotwise.random;

import java.math.BigInteger;
import java.util.Optional;

/** The oracle for the step between a leaf's bits and the number that they encode. */
public final class NumberModel {
  private NumberModel() {}

  /** Returns the decoded number, or nothing if the bits are none. */
  public static Optional<BigInteger> read(Leaf leaf, byte[] bytes) {
    Encoding encoding = leaf.encoding();
    int width = encoding.cell().width();
    BigInteger bits = leaf.bitsIn(bytes);
    return switch (encoding.coding()) {
      case PLAIN, HALF_FLOAT, DOS_TIME -> Optional.of(withSign(bits, encoding));
      case SWAPPED_WORDS -> Optional.of(withSign(swapped(bits, width), encoding));
      case SIGN_MAGNITUDE ->
          Optional.of(bits.testBit(width - 1) ? bits.clearBit(width - 1).negate() : bits);
      case BCD -> rebased(bits, 16, 10);
      case SEVEN_BITS -> rebased(bits, 256, 128);
      case OCTAL_TEXT, DECIMAL_TEXT -> new DigitText(leaf, bytes).number();
    };
  }

  /** Returns the bytes after a write, or nothing if the number does not fit. */
  static Optional<byte[]> write(Leaf leaf, byte[] bytes, BigInteger number) {
    if (read(leaf, bytes).equals(Optional.of(number))) {
      return Optional.of(bytes.clone());
    }
    if (!leaf.encoding().range().contains(number)) {
      return Optional.empty();
    }
    int width = leaf.encoding().cell().width();
    return Optional.of(
        switch (leaf.encoding().coding()) {
          case PLAIN, HALF_FLOAT, DOS_TIME -> leaf.withBits(bytes, number);
          case SWAPPED_WORDS -> leaf.withBits(bytes, swapped(number, width));
          case SIGN_MAGNITUDE ->
              leaf.withBits(bytes, number.signum() < 0 ? number.abs().setBit(width - 1) : number);
          case BCD -> leaf.withBits(bytes, rebased(number, 10, 16).orElseThrow());
          case SEVEN_BITS -> leaf.withBits(bytes, rebased(number, 128, 256).orElseThrow());
          case OCTAL_TEXT, DECIMAL_TEXT ->
              leaf.withBytes(bytes, new DigitText(leaf, bytes).spell(number));
        });
  }

  private static BigInteger withSign(BigInteger bits, Encoding encoding) {
    int width = encoding.cell().width();
    return encoding.signed() && bits.testBit(width - 1)
        ? bits.subtract(BigInteger.TWO.pow(width))
        : bits;
  }

  private static BigInteger swapped(BigInteger bits, int width) {
    BigInteger swapped = BigInteger.ZERO;
    for (int shift = 0; shift < width; shift += 16) {
      swapped = swapped.shiftLeft(16).or(bits.shiftRight(shift).and(BigInteger.valueOf(0xFFFF)));
    }
    return swapped;
  }

  /** Returns the number that has the same digits in another base, if that base has them all. */
  private static Optional<BigInteger> rebased(BigInteger number, int from, int to) {
    if (number.signum() == 0) {
      return Optional.of(number);
    }
    BigInteger[] split = number.divideAndRemainder(BigInteger.valueOf(from));
    return rebased(split[0], from, to)
        .filter(higher -> split[1].intValue() < to)
        .map(higher -> higher.multiply(BigInteger.valueOf(to)).add(split[1]));
  }
}
