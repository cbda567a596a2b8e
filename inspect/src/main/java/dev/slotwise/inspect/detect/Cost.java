package dev.slotwise.inspect.detect;

import dev.slotwise.schema.Span;

/**
 * How many bits it takes to write down some bytes of all samples, if they are what a detector takes
 * them for. The reading that needs the fewest is the best explanation.
 *
 * @param each the bits for the value in one sample
 * @param once the bits for what the samples share, such as a list of codes
 * @param oddity how unusual such a slot is, whatever it holds
 */
record Cost(double each, double once, double oddity) {
  private static final double OFF_BY_ODD = 12;
  private static final double OFF_BY_EVEN = 3;

  /** The bits that name a length, which is all that a spread of many lengths has to say. */
  private static final double ANY_LENGTH = 6;

  /** Returns the oddity of a number's width and place. Most have four bytes, and are aligned. */
  static double ofNumberAt(Span span) {
    double width =
        switch (span.size()) {
          case 1 -> 2;
          case 2 -> 1.5;
          case 4 -> 0;
          default -> 5;
        };
    int excess = span.offset() % span.size();
    // Formats that have numbers of eight bytes are new enough to align them.
    return width
        + (excess == 0
            ? 0
            : excess % 2 == 1 || span.size() == Long.BYTES ? OFF_BY_ODD : OFF_BY_EVEN);
  }

  /**
   * Returns the cost of unsigned numbers that are told by their length in bits, and then by the
   * bits below the highest. So small numbers are cheap.
   */
  static Cost ofMagnitudes(long[] numbers) {
    int[] ofLength = new int[Long.SIZE + 1];
    long lowerBits = 0;
    for (long number : numbers) {
      ofLength[lengthOf(number)]++;
      lowerBits += Math.max(0, lengthOf(number) - 1);
    }
    Cost lengths = ofChoices(ofLength);
    return new Cost(
        lengths.each + (double) lowerBits / numbers.length, Math.min(lengths.once, ANY_LENGTH), 0);
  }

  /** Returns the cost of a choice among cases, from how often each was taken. */
  static Cost ofChoices(int[] counts) {
    double total = 0;
    double sum = 0;
    int cases = 0;
    for (int count : counts) {
      if (count > 0) {
        total += count;
        sum += count * log2(count);
        cases++;
      }
    }
    return new Cost(log2(total) - sum / total, 2 * (cases - 1), 0);
  }

  static int lengthOf(long unsigned) {
    return Long.SIZE - Long.numberOfLeadingZeros(unsigned);
  }

  static double log2(double number) {
    return Math.log(number) / Math.log(2);
  }

  Cost plus(double moreEach, double moreOnce, double moreOddity) {
    return new Cost(each + moreEach, once + moreOnce, oddity + moreOddity);
  }

  Cost plus(Cost other) {
    return plus(other.each, other.once, other.oddity);
  }
}
