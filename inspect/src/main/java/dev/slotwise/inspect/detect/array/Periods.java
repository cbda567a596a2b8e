package dev.slotwise.inspect.detect.array;

import dev.slotwise.schema.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Cuts samples into runs that each repeat at some distance. It compares 64 bytes at a time with
 * those at every distance, so its edges are rough.
 */
final class Periods {
  static final int LONGEST = 2048;

  /** What a run must gain, in bytes that look alike, to be worth starting. */
  private static final double OPENING = 12;

  /** Without this, a run would go on through bytes that say nothing, such as zeros. */
  private static final double DRIFT = 0.1;

  /**
   * What repeats at a distance also repeats at twice that, so each doubling counts a little less.
   */
  private static final double DOUBLING = 0.03;

  /** Bytes that look like those at a distance after them. The span has both. */
  record Period(Span span, int distance) {}

  private record Link(int fromWord, int toWord, int distance, Optional<Link> previous) {}

  private final Span span;

  /** For each sample and each bit of a look, that bit of all bytes. */
  private final long[][][] planes;

  Periods(List<byte[]> looks, Span span) {
    this.span = span;
    this.planes = new long[looks.size()][Looks.BITS][span.size() / Long.SIZE + 2];
    for (int row = 0; row < planes.length; row++) {
      byte[] sample = looks.get(row);
      for (int at = 0; at < span.size(); at++) {
        for (int bit = 0; bit < Looks.BITS; bit++) {
          planes[row][bit][at / Long.SIZE] |=
              ((sample[span.offset() + at] >> bit) & 1L) << (at % Long.SIZE);
        }
      }
    }
  }

  /**
   * Returns the runs in which some multiple of {@code step} fits better than the multiples on both
   * sides of it.
   */
  List<Period> find(int step, int leastSteps) {
    int most = Math.min(LONGEST, span.size() / 2) / step;
    double[] worth = new double[most + 1];
    Arrays.setAll(
        worth,
        steps -> (1 - DOUBLING * Math.log(Math.max(1, steps)) / Math.log(2)) / planes.length);
    double[] score = new double[most + 1];
    Arrays.fill(score, Double.NEGATIVE_INFINITY);
    int[] start = new int[most + 1];
    List<Optional<Link>> bestBefore = new ArrayList<>();
    Optional<Link> best = Optional.empty();
    double bestScore = 0;
    for (int word = 0; word * Long.SIZE < span.size(); word++) {
      bestBefore.add(best);
      double fresh = bestScore - OPENING;
      int winner = 0;
      int shorter = unlike(word, (leastSteps - 1) * step);
      int own = unlike(word, leastSteps * step);
      for (int steps = leastSteps; steps <= most; steps++) {
        int longer = unlike(word, (steps + 1) * step);
        if (fresh > score[steps]) {
          score[steps] = fresh;
          start[steps] = word;
        }
        score[steps] += worth[steps] * (Math.min(shorter, longer) - own) - DRIFT;
        // Less than a distance's worth of bytes is a chance likeness, and no repetition.
        if (score[steps] > bestScore && (word + 1 - start[steps]) * Long.SIZE >= steps * step) {
          bestScore = score[steps];
          winner = steps;
        }
        shorter = own;
        own = longer;
      }
      if (winner > 0) {
        best =
            Optional.of(
                new Link(start[winner], word + 1, winner * step, bestBefore.get(start[winner])));
      }
    }
    Deque<Period> periods = new ArrayDeque<>();
    for (Optional<Link> link = best; link.isPresent(); link = link.get().previous) {
      int from = link.get().fromWord * Long.SIZE;
      int to = Math.min(span.size(), link.get().toWord * Long.SIZE + link.get().distance);
      periods.push(new Period(new Span(span.offset() + from, to - from), link.get().distance));
    }
    return List.copyOf(periods);
  }

  /** Counts the bytes of a word, in all samples, that do not look like the one at a distance. */
  private int unlike(int word, int distance) {
    int comparable = span.size() - distance - word * Long.SIZE;
    if (comparable <= 0) {
      return 0;
    }
    int other = word + distance / Long.SIZE;
    int shift = distance % Long.SIZE;
    int count = 0;
    for (long[][] sample : planes) {
      long differing = 0;
      for (long[] plane : sample) {
        differing |=
            plane[word]
                ^ ((plane[other] >>> shift) | (plane[other + 1] << 1 << (Long.SIZE - 1 - shift)));
      }
      count +=
          Long.bitCount(comparable < Long.SIZE ? differing & ((1L << comparable) - 1) : differing);
    }
    return count;
  }
}
