package dev.slotwise.convert.export;

import dev.slotwise.schema.Bounds;
import java.math.BigInteger;
import java.util.stream.Stream;

/**
 * A part of an expression in a target's notation.
 *
 * @param bounds what it may come to, which for true or false is 0 to 1
 * @param depth how deep its operators are nested
 */
record Spelled(String text, Bounds bounds, int depth) {
  static final Bounds TRUTH = new Bounds(BigInteger.ZERO, BigInteger.ONE);

  static Spelled literal(long value, Dialect dialect) {
    BigInteger exact = BigInteger.valueOf(value);
    return new Spelled(dialect.literal(value), new Bounds(exact, exact), 0);
  }

  /** Puts parts into a pattern, and that into parentheses. */
  static Spelled of(Bounds bounds, String pattern, Spelled... parts) {
    return new Spelled(
        "(" + pattern.formatted(Stream.of(parts).map(Spelled::text).toArray()) + ")",
        bounds,
        1 + Stream.of(parts).mapToInt(Spelled::depth).max().orElse(0));
  }

  BigInteger min() {
    return bounds.min();
  }

  BigInteger max() {
    return bounds.max();
  }

  boolean isConstant() {
    return min().equals(max());
  }

  /** Returns the bits that its size may take, without the sign. */
  int bitLength() {
    return Math.max(min().abs().bitLength(), max().abs().bitLength());
  }
}
