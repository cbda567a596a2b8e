package dev.slotwise.inspect.find;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Tells the size of a slot of text from the padding that follows the text. */
final class TextSizes {
  /** Padding that runs on for longer than this has probably run into other, empty fields. */
  private static final int LONGEST_PADDED = 128;

  private static final int LEAST_GUESS = 32;

  private TextSizes() {}

  /**
   * Returns the sizes to offer, the likeliest first, down to that of the longest text.
   *
   * @param unit the bytes of one character of padding
   * @param isPadding whether every file has padding so many bytes after the start of its text
   */
  static List<Integer> of(int longest, int unit, IntPredicate isPadding) {
    int limit = Math.max(longest + unit, LONGEST_PADDED * unit);
    int padded = longest;
    while (padded <= limit && isPadding.test(padded)) {
      padded += unit;
    }
    int round = Math.max(LEAST_GUESS, 2 * Integer.highestOneBit(longest));
    int likeliest = padded > limit ? Math.min(round, limit) : padded;
    return Stream.of(likeliest, round, longest + unit, longest)
        .filter(size -> size <= likeliest)
        .distinct()
        .toList();
  }
}
