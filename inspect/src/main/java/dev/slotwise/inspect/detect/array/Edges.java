package dev.slotwise.inspect.detect.array;

import dev.slotwise.schema.Span;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds just where an array starts and ends, from the rough place where it was seen. */
final class Edges {
  /** The search for an edge ends once so many bits of misfit have passed. */
  private static final int GIVE_UP = 48;

  /**
   * An array tends to fill its room, to be aligned, and to have elements that start with a value.
   */
  private static final double FLUSH = 8;

  private static final int LEAST_PADDING = 32;
  private static final double ALIGNED = 1;
  private static final double STARTS_WITH_VALUE = 1;
  private static final double STARTS_IN_PADDING = 0.9;

  /** Of two edges that fit alike, this picks the one with fewer zeros inside. */
  private static final double BLANK = 0.001;

  private final List<byte[]> samples;
  private final Columns columns;
  private final Span room;
  private final BitSet padding;
  private final double fitOfPadding;

  Edges(List<byte[]> samples, BitSet padding, Columns columns, Span room) {
    this.padding = padding;
    this.fitOfPadding = Math.min(-BLANK, columns.fitOfZeros());
    this.samples = samples;
    this.columns = columns;
    this.room = room;
  }

  /** Returns the bytes that lie in a long run of zeros in all samples. */
  static BitSet paddingOf(List<byte[]> samples, int size) {
    BitSet padding = new BitSet();
    padding.set(0, size);
    for (byte[] looks : samples) {
      IntStream.range(0, size).filter(at -> looks[at] != 0).forEach(padding::clear);
    }
    for (int start = padding.nextSetBit(0); start >= 0; ) {
      int end = padding.nextClearBit(start);
      padding.set(start, end, end - start >= LEAST_PADDING);
      start = padding.nextSetBit(end);
    }
    return padding;
  }

  /** Returns the whole elements around a rough place that fit best, and how well in bits. */
  Optional<Run> around(Span rough, int lastEnd) {
    int stride = columns.stride;
    int middle = Math.max(room.offset(), rough.offset() + rough.size() / 2);
    int from =
        Math.max(room.offset(), reach(middle - 1, -1, rough.offset(), room.offset() - 1) - stride);
    int to = Math.min(lastEnd, reach(middle, 1, (int) rough.end(), lastEnd) + stride + 1);
    if (to - from < stride) {
      return Optional.empty();
    }
    double[] fitUpTo = new double[to - from + 1];
    for (int at = from; at < to; at++) {
      fitUpTo[at - from + 1] = fitUpTo[at - from] + fitOf(at);
    }
    Optional<Run> best = Optional.empty();
    double bestScore = 0;
    for (int phase = from; phase < from + stride; phase++) {
      int start = phase;
      double startScore = Double.NEGATIVE_INFINITY;
      for (int edge = phase; edge <= to; edge += stride) {
        double score = startScore + fitUpTo[edge - from] + (edge == room.end() ? FLUSH : 0);
        if (score > bestScore) {
          bestScore = score;
          best =
              Optional.of(
                  new Run(
                      start,
                      stride,
                      List.of((edge - start) / stride),
                      fitUpTo[edge - from] - fitUpTo[start - from]));
        }
        if (edge < to && plausibility(edge) - fitUpTo[edge - from] > startScore) {
          startScore = plausibility(edge) - fitUpTo[edge - from];
          start = edge;
        }
      }
    }
    return best;
  }

  /**
   * Zeros fit most columns, but the padding around an array is zeros too. So in a long run of them,
   * each byte fits alike, and none draws an edge outwards.
   */
  private double fitOf(int offset) {
    return padding.get(offset) ? fitOfPadding : columns.fit(samples, offset);
  }

  private double plausibility(int start) {
    int alignment = Math.min(Integer.lowestOneBit(columns.stride), Integer.BYTES);
    return (start == room.offset() ? FLUSH : 0)
        + (start % alignment == 0 ? ALIGNED : 0)
        + (start % 2 == 0 && alignment > 1 ? ALIGNED : 0)
        + (columns.isBlank(start) ? 0 : STARTS_WITH_VALUE)
        - (padding.get(start) ? STARTS_IN_PADDING : 0);
  }

  /**
   * Walks outwards, at least to {@code surely}, and returns the last byte up to which the fit grew.
   */
  private int reach(int start, int direction, int surely, int limit) {
    int best = start;
    double behindBest = 0;
    for (int at = start;
        (limit - at) * direction > 0
            && ((surely - at) * direction > 0 || behindBest < GIVE_UP + columns.stride / 4.0);
        at += direction) {
      behindBest -= fitOf(at);
      if (behindBest <= 0) {
        behindBest = 0;
        best = at;
      }
    }
    return best;
  }
}
