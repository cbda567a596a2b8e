package dev.slotwise.schema.expr;

import java.math.BigInteger;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads the literals of an expression. */
final class Literals {
  private static final Pattern NUMBER =
      Pattern.compile("(?i)(?:0x(\\p{XDigit}++)|0b([01]++)|0([0-7]++)|(0|[1-9][0-9]*+))L?");
  private static final List<Integer> RADIX_OF_GROUP = List.of(16, 2, 8, 10);

  private Literals() {}

  /** As in Java, a number that is not decimal may set the highest bit, and so be negative. */
  static Term.Literal number(Syntax syntax) {
    Matcher number = NUMBER.matcher(syntax.text().replace("_", ""));
    if (!number.matches()) {
      throw syntax.wrong(
          "has " + syntax.text() + ", which is no whole number",
          "Write one such as 12, 0x1F or 0b101.");
    }
    int group = IntStream.rangeClosed(1, 4).filter(index -> number.group(index) != null).sum();
    int radix = RADIX_OF_GROUP.get(group - 1);
    BigInteger value = new BigInteger(number.group(group), radix);
    if (value.bitLength() > (radix == 10 ? Long.SIZE - 1 : Long.SIZE)) {
      throw syntax.wrong("has a number that no long can hold", "Write a smaller one.");
    }
    return new Term.Literal(value.longValue(), radix != 10);
  }

  static String text(Syntax syntax) {
    return syntax.text().substring(1, syntax.text().length() - 1).replaceAll("\\\\(.)", "$1");
  }
}
