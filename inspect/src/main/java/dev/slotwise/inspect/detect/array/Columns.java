package dev.slotwise.inspect.detect.array;

import dev.slotwise.schema.Span;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** How the bytes of an array look at each offset within an element. */
final class Columns {
  /** Enough bytes of one sample to tell the looks of an array. */
  private static final int ENOUGH = 1 << 16;

  /** A stride wins over its multiples if it saves this share of what the best of them saves. */
  private static final double NEARLY = 0.85;

  private static final double LEAST_SAVING = 40;
  private static final double LEAST_SHARE = 0.04;
  private static final int LEAST_ELEMENTS = 3;

  /** The share of the bytes beside an array that are taken to be like none in it. */
  private static final double FOREIGN = 0.1;

  /** Some bytes of one sample that are taken for elements. */
  static final class Piece {
    private final byte[] looks;
    private final int from;
    private final int to;

    Piece(byte[] looks, int from, int to) {
      this.looks = looks;
      this.from = from;
      this.to = to;
    }

    Piece shortened() {
      int spare = Math.max(0, to - from - ENOUGH) / 2;
      return new Piece(looks, from + spare, to - spare);
    }
  }

  final int stride;

  /** The bits that the stride has saved on the bytes from which it was learnt. */
  final double saving;

  private final double[] overall;
  private final double[][] chances;

  private Columns(List<Piece> pieces, int groups, int stride, double saving, double[] overall) {
    this.stride = stride;
    this.saving = saving;
    this.overall = overall;
    this.chances = new double[stride][];
    Arrays.setAll(chances, column -> overall.clone());
    for (Piece piece : pieces) {
      for (int at = piece.from; at < piece.to; at++) {
        chances[at % stride][piece.looks[at]]++;
      }
    }
    for (double[] column : chances) {
      // The pieces have some bytes from beside the array, which must not vouch for themselves.
      Arrays.setAll(column, look -> Math.max(overall[look], column[look] - groups));
      normalise(column);
    }
  }

  /**
   * Returns the columns for the divisor of a distance that explains the bytes best, unless they are
   * explained as well with none.
   *
   * @param groups pieces that are different elements of one array are in one group
   */
  static Optional<Columns> best(List<List<Piece>> groups, long distance) {
    List<List<Piece>> cut =
        groups.stream().map(group -> group.stream().map(Piece::shortened).toList()).toList();
    List<Piece> all = cut.stream().flatMap(List::stream).toList();
    double[] overall = new double[Looks.COUNT];
    Arrays.setAll(overall, Looks::shareOf);
    all.forEach(
        piece -> IntStream.range(piece.from, piece.to).forEach(at -> overall[piece.looks[at]]++));
    normalise(overall);
    int size = cut.get(0).stream().mapToInt(piece -> piece.to - piece.from).sum();
    int[] strides =
        IntStream.rangeClosed(1, Math.min(Periods.LONGEST, size / LEAST_ELEMENTS))
            .filter(stride -> distance % stride == 0)
            .toArray();
    double[] costs =
        IntStream.of(strides)
            .mapToDouble(
                stride ->
                    cut.stream()
                        .mapToDouble(group -> cost(group, stride, overall))
                        .average()
                        .orElseThrow())
            .toArray();
    double saving = DoubleStream.of(costs).map(cost -> costs[0] - cost).max().orElse(0);
    return IntStream.range(1, strides.length)
        .filter(
            i ->
                saving >= LEAST_SAVING + LEAST_SHARE * costs[0]
                    && costs[0] - costs[i] >= NEARLY * saving)
        .mapToObj(i -> new Columns(all, groups.size(), strides[i], costs[0] - costs[i], overall))
        .findFirst();
  }

  /** Returns the bits that the looks take, if each column is learnt from the elements before. */
  private static double cost(List<Piece> group, int stride, double[] overall) {
    int[][] counts = new int[stride][Looks.COUNT];
    int[] seen = new int[stride];
    double bits = 0;
    for (Piece piece : group) {
      for (int at = piece.from; at < piece.to; at++) {
        int look = piece.looks[at];
        bits -= log2((counts[at % stride][look]++ + overall[look]) / ++seen[at % stride]);
      }
    }
    return bits;
  }

  /**
   * Returns how many bits better a byte fits its column than bytes of no order, on average over
   * samples.
   */
  double fit(List<byte[]> samples, int offset) {
    double bits = 0;
    for (byte[] looks : samples) {
      bits += fit(offset % stride, looks[offset]);
    }
    return bits / samples.size();
  }

  /** Returns the same for one byte of an element that is all zeros. */
  double fitOfZeros() {
    return IntStream.range(0, stride).mapToDouble(column -> fit(column, 0)).average().orElseThrow();
  }

  private double fit(int column, int look) {
    return log2(
        chances[column][look] / ((1 - FOREIGN) * overall[look] + FOREIGN * Looks.shareOf(look)));
  }

  /**
   * Returns the share of their bits that some bytes still take once it is learnt how they look at
   * that very place in other samples. It is small for a header, and near 1 for an element like any
   * other.
   */
  double shareLeftByPlace(List<byte[]> samples, Span span) {
    double asElements = 1;
    double byPlace = 1;
    for (int at = span.offset(); at < span.end(); at++) {
      int[] counts = new int[Looks.COUNT];
      for (int row = 0; row < samples.size(); row++) {
        int look = samples.get(row)[at];
        asElements -= log2(chances[at % stride][look]);
        byPlace -= log2((counts[look]++ + 2 * chances[at % stride][look]) / (row + 2));
      }
    }
    return byPlace / asElements;
  }

  /** Returns whether the byte at an offset is nearly always zero. */
  boolean isBlank(int offset) {
    return chances[offset % stride][0] > 0.9;
  }

  private static void normalise(double[] counts) {
    double total = DoubleStream.of(counts).sum();
    Arrays.setAll(counts, look -> counts[look] / total);
  }

  private static double log2(double number) {
    return Math.log(number) / Math.log(2);
  }
}
