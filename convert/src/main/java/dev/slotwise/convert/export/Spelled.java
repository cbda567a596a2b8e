package dev.slotwise.convert.export;

import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.IntegerWidth;
import java.math.BigInteger;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A part of an expression in a target's notation.
 *
 * @param bounds what it may come to, which for true or false is 0 to 1
 * @param depth how deep its operators are nested
 */
record Spelled(String text, Bounds bounds, int depth) {
  static final Bounds TRUTH = new Bounds(BigInteger.ZERO, BigInteger.ONE);
  static final Bounds INT = Bounds.of(new IntegerWidth(Integer.SIZE, true));
  static final Bounds LONG = Bounds.of(new IntegerWidth(Long.SIZE, true));
  static final Bounds COUNT = Bounds.of(new IntegerWidth(Integer.SIZE - 1, false));

  /** The bounds of a place in a file, and of a length. */
  static final Bounds PLACE = Bounds.of(new IntegerWidth(Long.SIZE - 1, false));

  static Spelled literal(long value, Dialect dialect) {
    BigInteger exact = BigInteger.valueOf(value);
    return new Spelled(dialect.literal(value), new Bounds(exact, exact), 0);
  }

  /** Takes a name or a path, whose brackets count as operators do. */
  static Spelled named(String text, Bounds bounds) {
    int depth = 0;
    int open = 0;
    for (int i = 0; i < text.length(); i++) {
      open += "([".indexOf(text.charAt(i)) >= 0 ? 1 : ")]".indexOf(text.charAt(i)) >= 0 ? -1 : 0;
      depth = Math.max(depth, open);
    }
    return new Spelled(text, bounds, depth);
  }

  /** Puts parts into a pattern, and that into parentheses. */
  static Spelled of(Bounds bounds, String pattern, Spelled... parts) {
    return new Spelled(
        "(" + pattern.formatted(Stream.of(parts).map(Spelled::text).toArray()) + ")",
        bounds,
        1 + Stream.of(parts).mapToInt(Spelled::depth).max().orElse(0));
  }

  /** Returns the same text, for a number that is an error of the file outside some bounds. */
  Spelled within(Bounds allowed) {
    UnaryOperator<BigInteger> nearest = end -> end.max(allowed.min()).min(allowed.max());
    return new Spelled(text, new Bounds(nearest.apply(min()), nearest.apply(max())), depth);
  }

  boolean liesIn(Bounds outer) {
    return outer.contains(min()) && outer.contains(max());
  }

  boolean is(long constant) {
    return isConstant() && min().equals(BigInteger.valueOf(constant));
  }

  boolean mayBeNegative() {
    return min().signum() < 0;
  }

  /** Returns the text without parentheses around the whole of it. */
  String bare() {
    int open = 0;
    for (int i = 0; i < text.length() - 1; i++) {
      open += text.charAt(i) == '(' ? 1 : text.charAt(i) == ')' ? -1 : 0;
      if (open <= 0) {
        return text;
      }
    }
    return open == 1 && text.endsWith(")") ? text.substring(1, text.length() - 1) : text;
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
