package dev.slotwise.caesar2.text;

import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The address of a string, written as PO files have it: {@code 0x2f/3} or {@code help/12/1}.
 *
 * @param block the group, or the page
 * @param index the place in the group; on a page, 0 for the title and 1 for the body
 */
public record TextKey(Kind kind, int block, int index) implements Comparable<TextKey> {
  /** The file that a key belongs to. */
  public enum Kind {
    /** {@code C2.ENG}. */
    GROUP,
    /** {@code HELP.ENG}. */
    PAGE
  }

  private static final Pattern FORM =
      Pattern.compile(
          "(?:0x(\\p{XDigit}{1,7})|help/(\\d{1,9}))/(\\d{1,9})", Pattern.CASE_INSENSITIVE);
  private static final Comparator<TextKey> ORDER =
      Comparator.comparing(TextKey::kind)
          .thenComparingInt(TextKey::block)
          .thenComparingInt(TextKey::index);

  /** Returns a key in {@code C2.ENG}. */
  public static TextKey group(int group, int index) {
    return new TextKey(Kind.GROUP, group, index);
  }

  /** Returns a key in {@code HELP.ENG}. */
  public static TextKey page(int page, int slot) {
    return new TextKey(Kind.PAGE, page, slot);
  }

  /** Reads a key, in any letter case. */
  public static Optional<TextKey> parse(String text) {
    Matcher key = FORM.matcher(text.strip());
    if (!key.matches()) {
      return Optional.empty();
    }
    int index = Integer.parseInt(key.group(3));
    return Optional.of(
        key.group(1) != null
            ? group(Integer.parseInt(key.group(1), 16), index)
            : page(Integer.parseInt(key.group(2)), index));
  }

  /** Returns another key in the same group or page. */
  public TextKey withIndex(int other) {
    return new TextKey(kind, block, other);
  }

  /**
   * Returns whether the string is in a help page's body, where {@code $} and {@code #} are markup.
   */
  public boolean isBody() {
    return kind == Kind.PAGE && index > 0;
  }

  @Override
  public int compareTo(TextKey other) {
    return ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return (kind == Kind.GROUP ? "0x" + Integer.toHexString(block) : "help/" + block) + "/" + index;
  }
}
