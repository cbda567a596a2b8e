package dev.slotwise.inspect.detect;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Span;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/**
 * Finds integers, and their widths. Real ones are small, lie near each other, take few values or
 * follow the file's size, and each of those makes them cheap to write down.
 */
record IntegerDetector(Stretch stretch) implements Detector {
  private static final int MOST_CODES = 12;
  private static final int NEGATIVE = 2;
  private static final int MOSTLY_NEGATIVE = 8;
  private static final int LETTER = 20;
  private static final int DIGIT = 6;
  private static final int ROUND = 3;
  private static final int HOLE = 10;

  /** Any bytes are some list of codes or lie near some number, so stating those costs extra. */
  private static final double STATED = 1.75;

  @Override
  public void claimAt(int offset, Consumer<Claim> claims) {
    for (int size = 1; size <= Long.BYTES; size *= 2) {
      if (stretch.varying(offset, size) == 0) {
        continue;
      }
      for (Endian order : Column.ordersOf(size)) {
        if (size <= Short.BYTES || !isNoise(Column.topOf(offset, size, order))) {
          Column column = new Column(stretch.samples, new Span(offset, size), order);
          long[] signed = column.signed();
          boolean anyNegative = LongStream.of(signed).anyMatch(number -> number < 0);
          if (anyNegative) {
            claim(column, signed, true, claims);
          }
          if (!anyNegative || size < Long.BYTES) {
            // Where both read the same, a narrow number is usually unsigned and a wide one signed.
            claim(column, column.unsigned(), !anyNegative && size >= Integer.BYTES, claims);
          }
        }
      }
    }
  }

  /** Saves the work on a wide number whose highest byte is all over the place. */
  private boolean isNoise(int top) {
    if (!stretch.hasManySamples() || stretch.highest(top) - stretch.lowest(top) < 0x80) {
      return false;
    }
    int far = 0;
    for (int row = 0; row < stretch.samples.count(); row++) {
      far += Math.abs((byte) stretch.samples.at(row, top)) > 0x10 ? 1 : 0;
    }
    return 2 * far > stretch.samples.count();
  }

  private void claim(Column column, long[] numbers, boolean signed, Consumer<Claim> claims) {
    long[] sorted = numbers.clone();
    Arrays.sort(sorted);
    long least = sorted[0];
    long most = sorted[sorted.length - 1];
    Span span = column.span();
    Cost shape = new Cost(0, 0, oddityOf(span, sorted));
    // Only a number that lies near another has bytes that are fixed and not zero.
    Cost fixed = new Cost(0, 0, Byte.SIZE * stretch.fixed(span));
    DoubleFunction<Guess> plain =
        bits ->
            Guess.of(
                Topic.INTEGER,
                column.integer(Topic.INTEGER, signed),
                bits,
                "a number from %s to %s.".formatted(least, most));
    Claim best =
        column
            .claim(stretch, small(numbers).plus(shape).plus(fixed), plain)
            .withBits(narrowness(span, numbers));
    if (least > 0 && stretch.varying(span.offset(), span.size()) > 1) {
      double spread = Cost.log2(most - least + 1.0);
      Cost near = new Cost(spread, STATED * (Cost.lengthOf(most) - spread) + ROUND, 0);
      best = better(best, column.claim(stretch, near.plus(shape), plain));
    }
    Optional<Cost> few = few(sorted);
    if (few.isPresent()) {
      Claim codes =
          column.claim(
              stretch,
              few.get().plus(shape).plus(fixed),
              bits -> listed(column, sorted, signed, bits));
      best = better(best, codes.withBits(stretch.evidence(span, nonZero(numbers), few.get())));
    }
    claims.accept(best);
  }

  /** Returns the second claim, with the greater weight and evidence of the two. */
  private static Claim better(Claim one, Claim other) {
    return other
        .plus(Math.max(0, one.weight() - other.weight()))
        .withBits(Math.max(one.bits(), other.bits()));
  }

  private double oddityOf(Span span, long[] sorted) {
    return (sorted[0] < 0 ? NEGATIVE : 0)
        + (sorted[(sorted.length - 1) * 3 / 4] < 0 ? MOSTLY_NEGATIVE : 0)
        + HOLE * holesIn(span)
        + (span.size() > 1 ? likenessToText(sorted) : 0);
  }

  /**
   * Values that are all letters, or all digits, are more likely one character and the zeros after
   * it.
   */
  private int likenessToText(long[] sorted) {
    if (sorted[0] < '0' || sorted[sorted.length - 1] > 'z' || !stretch.hasManySamples()) {
      return 0;
    }
    return LongStream.of(sorted).allMatch(value -> Character.isLetter((int) value))
        ? LETTER
        : sorted[sorted.length - 1] <= '9' ? DIGIT : 0;
  }

  /**
   * Any bytes of a sparse file are often zero or small. So the evidence for a number is only that
   * those which are not zero all leave some of its bits unused.
   */
  private double narrowness(Span span, long[] numbers) {
    long all = 0;
    boolean anyNegative = false;
    for (long number : numbers) {
      all |= Math.abs(number);
      anyNegative |= number < 0;
    }
    int used = Cost.lengthOf(all >>> Long.numberOfTrailingZeros(all)) + (anyNegative ? 1 : 0);
    return stretch.evidence(span, nonZero(numbers), new Cost(used, ROUND, 0));
  }

  private static int nonZero(long[] numbers) {
    int count = 0;
    for (long number : numbers) {
      count += number == 0 ? 0 : 1;
    }
    return count;
  }

  /** Counts the zeros between bytes that vary, which suggest two narrow numbers. */
  private int holesIn(Span span) {
    int holes = 0;
    int zeros = 0;
    boolean started = false;
    for (int at = span.offset(); at < span.end(); at++) {
      if (!stretch.isConstant(at)) {
        holes += started ? zeros : 0;
        zeros = 0;
        started = true;
      } else if (stretch.highest(at) == 0) {
        zeros++;
      }
    }
    return holes;
  }

  /** Low bits that are always zero, as in a multiple of 512, are stated once. */
  private static Cost small(long[] numbers) {
    long all = 0;
    int negatives = 0;
    for (long number : numbers) {
      all |= number;
      negatives += number < 0 ? 1 : 0;
    }
    int shift = Long.numberOfTrailingZeros(all);
    long[] magnitudes = new long[numbers.length];
    Arrays.setAll(magnitudes, row -> Math.abs(numbers[row] >> shift));
    return Cost.ofMagnitudes(magnitudes)
        .plus(Cost.ofChoices(new int[] {negatives, numbers.length - negatives}))
        .plus(0, shift == 0 ? 0 : Math.min(shift, ROUND) + shift / 4.0, 0);
  }

  /** Returns the cost of a choice from a list, if the values repeat enough for that. */
  private static Optional<Cost> few(long[] sorted) {
    int[] counts = new int[MOST_CODES];
    int last = -1;
    double list = 0;
    for (int row = 0; row < sorted.length; row++) {
      if (row == 0 || sorted[row] != sorted[row - 1]) {
        if (++last == MOST_CODES
            || (Math.abs(sorted[row]) > 0xFFFF ? 3 : 2) * (last + 1) > sorted.length) {
          return Optional.empty();
        }
        list += STATED * Cost.lengthOf(Math.abs(sorted[row]));
      }
      counts[last]++;
    }
    return Optional.of(Cost.ofChoices(counts).plus(0, list, 0));
  }

  private static Guess listed(Column column, long[] sorted, boolean signed, double bits) {
    Topic topic = sorted[0] >= 0 && sorted[sorted.length - 1] <= 0xFF ? Topic.CODE : Topic.INTEGER;
    String values =
        LongStream.of(sorted).distinct().mapToObj(Long::toString).collect(Collectors.joining(", "));
    return Guess.of(
        topic, column.integer(topic, signed), bits, "it takes only the values " + values + ".");
  }
}
