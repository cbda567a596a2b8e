package dev.slotwise.cli.po;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the quoted strings of a PO file, with the escapes of C. */
final class PoStrings {
  private static final String ESCAPES = "ntr\\\"abfv";
  private static final String ESCAPED = "\n\t\r\\\"\007\b\f\013";

  /** A byte by its number, which is how {@code msgcat --escape} writes all beyond ASCII. */
  private static final Pattern NUMERIC =
      Pattern.compile("x(\\p{XDigit}{1,2})|([0-3][0-7]{2}|[0-7]{1,2}(?![0-7]))");

  private PoStrings() {}

  /** Returns the bytes of one or more strings on a line; a character may go on in the next line. */
  static byte[] unquote(String source, int line) throws PoFormatException {
    // One char to a byte, as the escapes count.
    String quoted = new String(source.getBytes(UTF_8), ISO_8859_1);
    if (!quoted.startsWith("\"")) {
      throw new PoFormatException(line, "expected a string in straight double quotes");
    }
    StringBuilder text = new StringBuilder();
    Matcher numeric = NUMERIC.matcher(quoted);
    boolean inside = false;
    for (int i = 0; i < quoted.length(); i++) {
      char c = quoted.charAt(i);
      if (c == '"') {
        inside = !inside;
      } else if (!inside && !Character.isWhitespace(c)) {
        throw new PoFormatException(
            line, "text follows the closing quote; write a quote inside a string as \\\"");
      } else if (inside && c != '\\') {
        text.append(c);
      } else if (inside && i + 1 < quoted.length() && ESCAPES.indexOf(quoted.charAt(i + 1)) >= 0) {
        text.append(ESCAPED.charAt(ESCAPES.indexOf(quoted.charAt(++i))));
      } else if (inside && numeric.region(i + 1, quoted.length()).lookingAt()) {
        text.append(
            (char)
                (numeric.group(1) != null
                    ? Integer.parseInt(numeric.group(1), 16)
                    : Integer.parseInt(numeric.group(2), 8)));
        i = numeric.end() - 1;
      } else if (inside) {
        throw new PoFormatException(line, "unknown escape; write a backslash as \\\\");
      }
    }
    if (inside) {
      throw new PoFormatException(line, "the string has no closing quote");
    }
    return text.toString().getBytes(ISO_8859_1);
  }
}
