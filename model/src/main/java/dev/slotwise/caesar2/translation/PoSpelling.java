package dev.slotwise.caesar2.translation;

import dev.slotwise.caesar2.text.TextKey;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** How a stored string is spelt in a PO file. Every string comes back as it was. */
final class PoSpelling {
  /** Stands for a help page that shares the text of another. */
  static final Pattern REFERENCE = Pattern.compile("@(\\d{1,9})");

  /** Unicode has a picture for each control byte; none of these is in the game's code page. */
  private static final char FIRST_CONTROL_PICTURE = '\u2400';

  private static final char WIDE_AT = '\uFF20';

  /**
   * Some systems save an accented letter as two characters. No letter of the game has a second
   * accent, and normalizing a long run of them takes quadratic time.
   */
  private static final Pattern LETTER_AND_ACCENT = Pattern.compile("[A-Za-z]\\p{M}");

  private PoSpelling() {}

  static String toPo(TextKey key, String stored) {
    boolean help = key.kind() == TextKey.Kind.PAGE;
    if (help && REFERENCE.matcher(stored).matches()) {
      return WIDE_AT + stored.substring(1);
    }
    StringBuilder text = new StringBuilder();
    stored.chars().forEach(c -> text.append((char) (c < ' ' ? FIRST_CONTROL_PICTURE + c : c)));
    return help ? text.toString().replace('$', '\n') : text.toString();
  }

  static String fromPo(TextKey key, String text) {
    String composed =
        LETTER_AND_ACCENT
            .matcher(text)
            .replaceAll(pair -> Normalizer.normalize(pair.group(), Normalizer.Form.NFC));
    StringBuilder stored = new StringBuilder();
    boolean help = key.kind() == TextKey.Kind.PAGE;
    for (char c :
        (help ? composed.replace('\n', '$').replace(WIDE_AT, '@') : composed).toCharArray()) {
      int control = c - FIRST_CONTROL_PICTURE;
      stored.append(control >= 0 && control < ' ' ? (char) control : c);
    }
    return stored.toString();
  }

  /**
   * Gettext refuses an entry in which only one string starts or ends with a line break. So a break
   * that {@code other} lacks is written as the game's {@code $}.
   */
  static String withEdgesLike(String text, String other) {
    String start =
        text.startsWith("\n") && !other.startsWith("\n") ? "$" + text.substring(1) : text;
    return start.endsWith("\n") && !other.endsWith("\n")
        ? start.substring(0, start.length() - 1) + "$"
        : start;
  }
}
