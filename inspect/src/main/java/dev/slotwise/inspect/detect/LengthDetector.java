package dev.slotwise.inspect.detect;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.text.Phrases;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Finds a length, an offset or a count that follows the size of the file. */
record LengthDetector(Stretch stretch) implements Detector {
  /** A size that is the same in all samples is believed only in a header. */
  private static final int HEADER = 64;

  private static final int LARGEST_UNIT = 1 << 16;

  @Override
  public void claimAt(int offset, Consumer<Claim> claims) {
    Samples samples = stretch.samples;
    if (samples.haveOneLength() && offset >= HEADER) {
      return;
    }
    for (int size = 1; size <= Long.BYTES && offset + size <= stretch.end; size *= 2) {
      for (Endian order : Column.ordersOf(size)) {
        if (samples.haveOneLength()) {
          claimConstant(new Span(offset, size), order, claims);
        } else if (stretch.varying(offset, size) > 0) {
          claimFollowing(new Span(offset, size), order, claims);
        }
      }
    }
  }

  private void claimConstant(Span span, Endian order, Consumer<Claim> claims) {
    long length = stretch.samples.length(0);
    long rest = length - stretch.samples.read(0, span.offset(), span.size(), order);
    if (span.size() == Integer.BYTES
        && length > 0xFF
        && (rest == 0 || rest == span.end())
        && stretch.varying(span.offset(), span.size()) == 0) {
      Column column = new Column(stretch.samples, span, order);
      Claim claim = column.claim(stretch, new Cost(0, 1, 0), bits -> guess(column, 1, rest, bits));
      // It was looked for in a header only, and not in the whole file.
      claims.accept(claim.withBits(Integer.SIZE - Cost.log2(4 * HEADER)));
    }
  }

  /**
   * Two samples of different lengths give {@code length = unit * number + rest}, and the others
   * test it.
   */
  private void claimFollowing(Span span, Endian order, Consumer<Claim> claims) {
    Samples samples = stretch.samples;
    int other = 1;
    while (samples.length(other) == samples.length(0)) {
      other++;
    }
    long first = samples.read(0, span.offset(), span.size(), order);
    long step = samples.read(other, span.offset(), span.size(), order) - first;
    long growth = samples.length(other) - samples.length(0);
    if (step == 0
        || growth % step != 0
        || growth / step < 1
        || growth / step > LARGEST_UNIT
        || Cost.lengthOf(first) > Long.SIZE - Cost.lengthOf(2 * LARGEST_UNIT)) {
      return;
    }
    long unit = growth / step;
    long rest = samples.length(0) - unit * first;
    Column column = new Column(samples, span, order);
    if (rest >= -unit
        && IntStream.range(0, samples.count())
            .allMatch(row -> unit * column.unsigned()[row] + rest == samples.length(row))) {
      Cost cost = new Cost(0, Cost.lengthOf(Math.abs(rest)) + Cost.lengthOf(unit - 1) + 2, 0);
      claims.accept(column.claim(stretch, cost, bits -> guess(column, unit, rest, bits)));
    }
  }

  private static Guess guess(Column column, long unit, long rest, double bits) {
    String size =
        rest == 0 ? "the size" : "the size " + (rest < 0 ? "plus " : "less ") + Math.abs(rest);
    String evidence =
        unit > 1
            ? "it counts %s in steps of %s.".formatted(size, Phrases.bytes(unit))
            : "it is %s in bytes%s."
                .formatted(
                    size,
                    rest > 0 && rest != column.span().end() ? ", as a length or as an offset" : "");
    return Guess.of(Topic.LENGTH, column.integer(Topic.LENGTH, false), bits, evidence);
  }
}
