package dev.slotwise.schema.text;

import dev.slotwise.schema.Span;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Pattern;

/** Words for messages, the same in every locale. */
public final class Phrases {
  private static final int LONGEST_QUOTE = 60;

  private static final Pattern WORD_BREAK =
      Pattern.compile("(?<=[\\p{Ll}\\p{Nd}])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");

  private Phrases() {}

  /** Returns the name with its first letter in upper case, in any locale. */
  public static String capitalized(String name) {
    int first = name.codePointAt(0);
    return Character.toString(Character.toUpperCase(first))
        + name.substring(Character.charCount(first));
  }

  /** Turns {@code popTaxRate} into {@code POP_TAX_RATE}, in any locale. */
  public static String upperSnakeCase(String name) {
    return WORD_BREAK.matcher(name).replaceAll("_").toUpperCase(Locale.ROOT);
  }

  public static String bytes(long count) {
    return counted(count, "byte");
  }

  public static String counted(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  public static String hex(long value) {
    return "0x" + Long.toHexString(value).toUpperCase(Locale.ROOT);
  }

  /** Returns the annotation that declares a span as a gap, ready to paste. */
  public static String gap(Span span) {
    return "@Gap(offset = " + span.offset() + ", size = " + span.size() + ")";
  }

  /** Returns the annotation for a run of bits, in a form that every compiler reads alike. */
  public static String bits(long mask) {
    return mask == (int) mask && mask > 0
        ? "@Bits(" + hex(mask) + ")"
        : run(Long.numberOfTrailingZeros(mask), Long.bitCount(mask));
  }

  public static String run(int from, int count) {
    return "@Bits(from = " + from + ", count = " + count + ")";
  }

  /** Quotes a user's text, with nothing in it that a terminal would act on. */
  public static String quoted(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int i = 0; i < Math.min(text.length(), LONGEST_QUOTE); i++) {
      char c = text.charAt(i);
      quoted.append(
          c >= ' ' && c <= '~' ? String.valueOf(c) : "\\u" + HexFormat.of().toHexDigits(c));
    }
    return quoted.append(text.length() > LONGEST_QUOTE ? "...\"" : "\"").toString();
  }
}
