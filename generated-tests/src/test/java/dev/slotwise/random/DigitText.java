package dev.slotwise.random;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The oracle for a number that is spelt in octal or decimal digits. */
final class DigitText {
  private final String held;
  private final int radix;
  private final Matcher parts;

  DigitText(Leaf leaf, byte[] bytes) {
    held = new String(leaf.bytesIn(bytes), StandardCharsets.ISO_8859_1);
    radix = leaf.encoding().coding() == Coding.OCTAL_TEXT ? 8 : 10;
    parts = Pattern.compile(" *([0-" + (radix - 1) + "]*)[\0 ]*").matcher(held);
  }

  Optional<BigInteger> number() {
    return parts.matches()
        ? Optional.of(new BigInteger("0" + parts.group(1), radix))
        : Optional.empty();
  }

  /** Returns another number, in the style of the one that is held. */
  byte[] spell(BigInteger number) {
    return inStyle(number.toString(radix)).getBytes(StandardCharsets.ISO_8859_1);
  }

  private String inStyle(String digits) {
    int size = held.length();
    if (!parts.matches() || parts.group(1).isEmpty()) {
      return radix == 8
          ? over("\0".repeat(size), rightAligned(digits, "0", size - 1))
          : over(" ".repeat(size), digits);
    }
    int end = parts.end(1);
    if (radix == 8 || (held.startsWith("0") && end >= 2)) {
      return over(held, rightAligned(digits, "0", end));
    }
    if (held.startsWith(" ")) {
      return over(held, rightAligned(digits, " ", end));
    }
    return over((held.startsWith("\0", end) ? "\0" : " ").repeat(size), digits);
  }

  private static String rightAligned(String digits, String filler, int end) {
    return filler.repeat(Math.max(0, end - digits.length())) + digits;
  }

  private static String over(String background, String start) {
    return start + background.substring(start.length());
  }
}
