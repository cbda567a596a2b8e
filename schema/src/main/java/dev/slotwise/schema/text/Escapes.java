package dev.slotwise.schema.text;

import java.util.HexFormat;
import java.util.regex.Pattern;

/** Keeps text from files as text: nothing that comes out of these acts on a terminal. */
public final class Escapes {
  private Escapes() {}

  /** Returns text on one line, with control and formatting characters as Java escapes. */
  public static String printable(CharSequence text) {
    return escape(text, false);
  }

  /** Returns a string literal that is valid in both Java and JSON. */
  public static String quoted(CharSequence text) {
    return '"' + inQuotes(text) + '"';
  }

  /** Returns what {@link #quoted} puts between the quotes. */
  public static String inQuotes(CharSequence text) {
    return escape(text, true);
  }

  /**
   * Returns one line of Javadoc in which nothing is a tag, markup, an escape or the comment's end.
   */
  public static String javadoc(String plain) {
    String text =
        plain
            .replaceAll("[\\s\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]+", " ")
            .strip()
            .replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;");
    return Pattern.compile("@|(?<=\\*)/|\\\\(?=u)|^\\*|\\*$|\\p{Cf}")
        .matcher(text)
        .replaceAll(found -> "&#" + found.group().codePointAt(0) + ";");
  }

  private static String escape(CharSequence text, boolean quotes) {
    StringBuilder escaped = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int named = (quotes ? "\n\r\t\"\\" : "\n\r\t").indexOf(c);
      if (named >= 0) {
        escaped.append('\\').append("nrt\"\\".charAt(named));
      } else if (isInvisible(c)) {
        escaped.append("\\u").append(HexFormat.of().toHexDigits(c));
      } else {
        escaped.append(c);
      }
    }
    return escaped.toString();
  }

  private static boolean isInvisible(char c) {
    int type = Character.getType(c);
    return type == Character.CONTROL
        || type == Character.FORMAT
        || type == Character.LINE_SEPARATOR
        || type == Character.PARAGRAPH_SEPARATOR;
  }
}
