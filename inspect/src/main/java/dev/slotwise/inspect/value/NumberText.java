package dev.slotwise.inspect.value;

import dev.slotwise.schema.Encoding;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A number spelt in ASCII. A new number is written in the style of the one that it replaces. */
record NumberText(Encoding encoding) {
  private static final Pattern OCTAL = Pattern.compile(" *([0-7]*)[\\x00 ]*");
  private static final Pattern DECIMAL = Pattern.compile(" *([0-9]*)[\\x00 ]*");

  /** A blank field reads as 0, as it does in tar and ar. */
  Optional<BigInteger> read(ByteBuffer element) {
    Matcher held = matcherOf(textOf(element));
    return held.matches()
        ? Optional.of(new BigInteger("0" + held.group(1), encoding.radix()))
        : Optional.empty();
  }

  void write(ByteBuffer element, BigInteger number) {
    String held = textOf(element);
    Matcher form = matcherOf(held);
    boolean hasDigits = form.matches() && !form.group(1).isEmpty();
    int end = hasDigits ? form.end(1) : 0;
    String digits = number.toString(encoding.radix());
    String text;
    if (encoding == Encoding.OCTAL_TEXT) {
      text =
          hasDigits
              ? endingAt(end, digits, "0", held)
              : endingAt(held.length() - 1, digits, "0", "\0".repeat(held.length()));
    } else if (end >= 2 && (held.startsWith("0") || held.startsWith(" "))) {
      text = endingAt(end, digits, held.substring(0, 1), held);
    } else {
      String filler = hasDigits && held.startsWith("\0", end) ? "\0" : " ";
      text = digits + filler.repeat(held.length() - digits.length());
    }
    element.put(0, text.getBytes(StandardCharsets.ISO_8859_1));
  }

  /** Puts digits before {@code end}, or past it if they need the room, and keeps what follows. */
  private static String endingAt(int end, String digits, String filler, String field) {
    int width = Math.max(end, digits.length());
    return filler.repeat(width - digits.length()) + digits + field.substring(width);
  }

  private Matcher matcherOf(String text) {
    return (encoding == Encoding.OCTAL_TEXT ? OCTAL : DECIMAL).matcher(text);
  }

  private static String textOf(ByteBuffer element) {
    return StandardCharsets.ISO_8859_1.decode(element.duplicate()).toString();
  }
}
