package dev.slotwise.inspect.detect.array;

import dev.slotwise.schema.Span;
import java.util.List;
import java.util.Optional;

/** Finds just where an array starts and ends, from the rough place where it was seen. */
final class Edges {
  /** The search for an edge ends once so many bits of misfit have passed. */
  private static final int GIVE_UP = 48;

  /**
   * An array tends to fill its room, to be aligned, and to have elements that start with a value.
   */
  private static final double FLUSH = 8;

  private static final double ALIGNED = 1.5;
  private static final double STARTS_WITH_VALUE = 1;

  private final List<byte[]> samples;
  private final Columns columns;
  private final Span room;

  Edges(List<byte[]> samples, Columns columns, Span room) {
    this.samples = samples;
    this.columns = columns;
    this.room = room;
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
      fitUpTo[at - from + 1] = fitUpTo[at - from] + columns.fit(samples, at);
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

  private double plausibility(int start) {
    int alignment = Math.min(Integer.lowestOneBit(columns.stride), Integer.BYTES);
    return (start == room.offset() ? FLUSH : 0)
        + (start % alignment == 0 ? ALIGNED : 0)
        + (start % 2 == 0 && alignment > 1 ? ALIGNED : 0)
        + (columns.isBlank(start) ? 0 : STARTS_WITH_VALUE);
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
      behindBest -= columns.fit(samples, at);
      if (behindBest <= 0) {
        behindBest = 0;
        best = at;
      }
    }
    return best;
  }
}
