package dev.slotwise.inspect.detect;

/**
 * Follows the text in one sample, a character at a time, and says how many bits each costs. Words
 * are cheap: a character tends to be of the same sort as the one before it.
 */
final class Spelling {
  /** What a character costs that no text of a fixed width has at that point. */
  static final double IMPOSSIBLE = Double.POSITIVE_INFINITY;

  /** Words after a run of spaces are more likely the next field. */
  private static final double AFTER_PADDING = 14;

  private enum Sort {
    START,
    LOWER,
    UPPER,
    DIGIT,
    SPACE,
    SPACES,
    OTHER,
    ENDED
  }

  private Sort last = Sort.START;
  private int letters;

  /** How many bytes of a UTF-8 character are still to come. */
  private int owed;

  /** Returns how many characters there have been, without spaces. */
  int letters() {
    return letters;
  }

  boolean isWhole() {
    return owed == 0;
  }

  double next(long unit) {
    if (owed > 0) {
      owed--;
      return unit >> 6 == 0b10 ? 6 : IMPOSSIBLE;
    }
    Sort before = last;
    if (unit == 0 || before == Sort.ENDED) {
      last = Sort.ENDED;
      return unit != 0 ? IMPOSSIBLE : before == Sort.ENDED ? 0 : 3;
    }
    if (unit == ' ') {
      boolean again = before == Sort.SPACE || before == Sort.SPACES;
      last = again ? Sort.SPACES : Sort.SPACE;
      return before == Sort.SPACES ? 0.3 : again ? 2 : 4;
    }
    double afterPadding = before == Sort.SPACES && letters > 0 ? AFTER_PADDING : 0;
    letters++;
    return afterPadding + ofLetter(unit, before);
  }

  private double ofLetter(long unit, Sort before) {
    boolean inWord = before == Sort.LOWER || before == Sort.UPPER || before == Sort.DIGIT;
    if (unit >= 'a' && unit <= 'z') {
      last = Sort.LOWER;
      return before == Sort.LOWER ? 5.2 : before == Sort.DIGIT ? 7.5 : 6;
    }
    if (unit >= 'A' && unit <= 'Z') {
      last = Sort.UPPER;
      return before == Sort.UPPER ? 5.8 : inWord ? 9 : 6.6;
    }
    if (unit >= '0' && unit <= '9') {
      last = Sort.DIGIT;
      return before == Sort.DIGIT ? 3.9 : inWord ? 7.5 : 5.8;
    }
    last = Sort.OTHER;
    if (unit >= 0xC2 && unit <= 0xF4) {
      owed = Integer.numberOfLeadingZeros(~((int) unit << 24)) - 1;
      last = Sort.LOWER;
      // The accented letters of Western Europe all start with this byte.
      return unit == 0xC3 ? 6 : 10;
    }
    if (unit > '~' || (unit < ' ' && unit != '\n' && unit != '\r' && unit != '\t')) {
      return IMPOSSIBLE;
    }
    return "./_-:".indexOf((int) unit) >= 0 ? 6.5 : 9.5;
  }
}
