package dev.slotwise.inspect.detect;

import dev.slotwise.inspect.value.Hex;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.ValueType.BytesType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Tells magic and other constants in the bytes that no claim has won. */
public final class Constants {
  private static final int USUAL_MAGIC = 4;
  private static final int LONGEST_MAGIC = 16;
  private static final int LONGEST = 32;

  /** In fewer samples, most bytes agree only because nothing has changed them yet. */
  private static final int LEAST_SAMPLES = 8;

  private Constants() {}

  /**
   * Returns the signature that all files start with. It is kept short, since a layout refuses a
   * file with other magic, and a version often follows.
   *
   * @param room how many bytes at the start are free for it
   */
  public static Optional<Guess> magic(Samples samples, int room) {
    int same = 0;
    while (same < Math.min(room, LONGEST_MAGIC) && samples.isConstant(same)) {
      same++;
    }
    int printable = 0;
    while (printable < same && samples.at(0, printable) >= ' ' && samples.at(0, printable) <= '~') {
      printable++;
    }
    int size =
        printable >= 2
                && (printable > USUAL_MAGIC || printable == same || samples.at(0, printable) == 0)
            ? printable
            : Math.min(same, USUAL_MAGIC);
    long telling =
        IntStream.range(0, size)
            .map(at -> samples.at(0, at))
            .filter(value -> value != 0 && value != 0xFF)
            .count();
    double bits = Byte.SIZE * telling * (samples.count() - 1.0);
    if (telling < 2 || bits < Byte.SIZE * USUAL_MAGIC) {
      return Optional.empty();
    }
    Span span = new Span(0, size);
    return Optional.of(
        Guess.of(
            Topic.MAGIC,
            Guess.slot(Topic.MAGIC, span, new BytesType()),
            bits,
            "all %s samples start with %s, in hex."
                .formatted(samples.count(), hexOf(samples, span))));
  }

  /** Returns the short runs of constant bytes in a gap. Zeros, and longer runs, stay gaps. */
  public static List<Guess> in(Samples samples, Span gap) {
    List<Guess> found = new ArrayList<>();
    for (int start = gap.offset(); start < gap.end() && samples.count() >= LEAST_SAMPLES; start++) {
      int end = start;
      while (end < gap.end() && samples.isConstant(end)) {
        end++;
      }
      Span run = new Span(start, end - start);
      if (run.size() <= LONGEST
          && IntStream.range(start, end).anyMatch(at -> samples.at(0, at) != 0)) {
        found.add(
            Guess.of(
                Topic.CONSTANT,
                Guess.slot(Topic.CONSTANT, run, new BytesType()),
                Byte.SIZE * run.size() * (samples.count() - 1.0) - Cost.log2(samples.size()),
                "it is always " + hexOf(samples, run) + ", in hex."));
      }
      start = end;
    }
    return found;
  }

  private static String hexOf(Samples samples, Span span) {
    return Hex.start(samples.row(0).slice(span.offset(), span.size()), LONGEST);
  }
}
