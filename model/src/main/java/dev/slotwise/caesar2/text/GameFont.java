package dev.slotwise.caesar2.text;

import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** The game's code page, 437, and what its font makes of each character. */
public final class GameFont {
  private static final Charset CODE_PAGE = Charset.forName("IBM437");
  private static final String EXACT_BEYOND_LETTERS_AND_DIGITS =
      " !\"%'()*+,-./:;=?üéâäàçêëèïîìÆôöòûùáíóúñß";
  private static final String SUBSTITUTED = "\\ÇåÄÅÉæÿÖÜÑªº";
  private static final String SUBSTITUTES = "üçaAAEÆyOUñao";

  private GameFont() {}

  /**
   * Returns text as the font draws it: stand-ins for some letters, and blanks for what it lacks.
   */
  public static String drawn(String text) {
    StringBuilder drawn = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int substitute = SUBSTITUTED.indexOf(c);
      if (substitute >= 0) {
        drawn.append(SUBSTITUTES.charAt(substitute));
      } else if (c >= ' ') {
        drawn.append(isExact(c) ? c : ' ');
      }
    }
    return drawn.toString();
  }

  /**
   * Returns the characters of a string that would draw as a blank or as nothing, each once. Markup
   * does not count, nor does {@code _}, which is meant as a space.
   */
  public static String lackingIn(TextKey key, String text) {
    String meant = key.isBody() ? "_#$" : "_#";
    return text.codePoints()
        .filter(c -> !isExact(c) && SUBSTITUTED.indexOf(c) < 0 && meant.indexOf(c) < 0)
        .distinct()
        .mapToObj(Character::toString)
        .collect(Collectors.joining());
  }

  /** Names a character so that the name shows even where the character would not. */
  static String describe(int character) {
    String number = String.format(Locale.ROOT, "U+%04X", character);
    int type = Character.getType(character);
    return type == Character.CONTROL || type == Character.FORMAT || type == Character.SURROGATE
        ? number
        : "'" + Character.toString(character) + "' (" + number + ")";
  }

  /** Says why a character that the font lacks is refused. */
  public static String refusalOf(int character) {
    return canStore(character)
        ? "the game's font lacks " + describe(character)
        : describe(character) + " cannot be stored in the game's code page, 437";
  }

  /** Returns whether a string of a file can hold a character, drawn or not. */
  public static boolean canStore(int character) {
    return character != 0 && CODE_PAGE.newEncoder().canEncode(Character.toString(character));
  }

  static boolean isSkipped(byte stored) {
    return Byte.toUnsignedInt(stored) < ' ';
  }

  static String decode(byte[] bytes, int start, int end) {
    return new String(bytes, start, end - start, CODE_PAGE);
  }

  /** Returns the text from {@code start} to the next NUL, if there is one before {@code limit}. */
  static Optional<String> decodeUpToNul(byte[] bytes, int start, int limit) {
    for (int end = start; end < limit; end++) {
      if (bytes[end] == 0) {
        return Optional.of(decode(bytes, start, end));
      }
    }
    return Optional.empty();
  }

  static byte[] encode(String text) {
    return text.getBytes(CODE_PAGE);
  }

  private static boolean isExact(int c) {
    return (c <= 'z' && Character.isLetterOrDigit(c))
        || EXACT_BEYOND_LETTERS_AND_DIGITS.indexOf(c) >= 0;
  }
}
