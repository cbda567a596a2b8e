package dev.slotwise.inspect.detect.array;

import dev.slotwise.inspect.detect.Samples;
import dev.slotwise.schema.Span;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds arrays of numbers and of records by their stride, so one sample is enough. */
public final class ArrayDetector {
  /** Trying every distance is the slow step, so it looks at only so many samples. */
  private static final int SEARCHED = 4;

  private static final int COMPARED = 24;
  private static final int LEAST_COMPARED = 6;
  private static final int LEAST_BITS = 48;
  private static final int LEAST_SIDE = 8;
  private static final int LONGEST_HEADER = 4096;

  /** A short row of words whose places each have their own looks is a row of separate fields. */
  private static final int MOST_FIELDS = 128;

  /**
   * Bytes that take less than this share of their bits once their place is known are no elements.
   */
  private static final double OWN_LOOKS = 0.8;

  private static final double NEXT_ROW = 0.5;

  private record Seen(Span span, Columns columns) {}

  private final Samples samples;
  private final List<byte[]> compared;
  private final List<byte[]> searched;
  private final BitSet padding;

  public ArrayDetector(Samples samples) {
    this.samples = samples;
    this.compared =
        spread(samples.count(), COMPARED)
            .mapToObj(row -> Looks.of(samples.row(row), samples.size()))
            .toList();
    this.searched = spread(compared.size(), SEARCHED).mapToObj(compared::get).toList();
    this.padding = Edges.paddingOf(searched, samples.size());
  }

  /** Returns at most so many indexes, evenly apart. */
  private static IntStream spread(int count, int most) {
    int taken = Math.min(count, most);
    return IntStream.range(0, taken).map(i -> (int) ((long) i * count / taken));
  }

  /** Returns the arrays in a gap, in file order. */
  public List<Run> in(Span gap) {
    List<Seen> seen = new ArrayList<>();
    for (Periods.Period period : new Periods(searched, gap).find(1, 2)) {
      Span span = period.span();
      Columns.best(
              searched.stream()
                  .map(looks -> List.of(new Columns.Piece(looks, span.offset(), (int) span.end())))
                  .toList(),
              period.distance())
          .ifPresent(columns -> seen.add(new Seen(span, columns)));
    }
    List<Run> runs = new ArrayList<>();
    int free = gap.offset();
    for (int i = 0; i < seen.size(); i++) {
      Seen next = seen.get(i);
      if (next.span.end() - free < next.span.size() / 2) {
        continue;
      }
      int stride = next.columns.stride;
      int lastEnd =
          seen.subList(i, seen.size()).stream()
              .filter(later -> later.columns.stride != stride)
              .mapToInt(later -> later.span.offset() + Long.SIZE)
              .findFirst()
              .orElse(Integer.MAX_VALUE);
      Optional<Run> run =
          new Edges(searched, padding, next.columns, new Span(free, (int) gap.end() - free))
              .around(next.span, (int) Math.min(gap.end(), lastEnd))
              .map(found -> withoutHeader(found, next.columns))
              .filter(
                  found ->
                      found.isLongEnough()
                          && found.bits() >= LEAST_BITS
                          && !isSeparateFields(found, next.columns));
      if (run.isPresent()) {
        runs.addAll(withGrid(run.get()));
        free = (int) run.get().span().end();
      }
    }
    return runs;
  }

  /**
   * Returns the elements with which samples of different lengths all end, as the first sample has
   * them. Their size divides the differences of those lengths.
   */
  public Optional<Run> atTheEnd() {
    int common = samples.size();
    long step =
        IntStream.range(0, samples.count())
            .mapToObj(row -> BigInteger.valueOf(samples.length(row) - common))
            .reduce(BigInteger.ZERO, BigInteger::gcd)
            .longValue();
    List<Columns.Piece> ends =
        spread(samples.count(), COMPARED)
            .mapToObj(samples::row)
            .map(row -> new Columns.Piece(Looks.of(row, row.limit()), common, row.limit()))
            .toList();
    return Columns.best(List.of(ends), step)
        .map(
            columns -> {
              int start = common;
              while (start >= columns.stride
                  && isElement(new Span(start - columns.stride, columns.stride), columns)) {
                start -= columns.stride;
              }
              return new Run(
                  start,
                  columns.stride,
                  List.of((int) (samples.length(0) - start) / columns.stride),
                  columns.saving);
            });
  }

  /** A header of an element's size may fit well on the whole, but has a stretch that does not. */
  private boolean isElement(Span span, Columns columns) {
    double total = 0;
    double misfit = 0;
    for (int at = span.offset(); at < span.end() && misfit < LEAST_BITS; at++) {
      double fit = columns.fit(compared, at);
      total += fit;
      misfit = Math.max(0, misfit - fit);
    }
    return total > 0 && misfit < LEAST_BITS;
  }

  /**
   * A header may pass for elements in one sample, but is more alike across samples than they are.
   */
  private Run withoutHeader(Run run, Columns columns) {
    if (compared.size() < LEAST_COMPARED) {
      return run;
    }
    IntToDoubleFunction shareOf =
        index ->
            columns.shareLeftByPlace(
                compared, new Span(run.offset() + index * run.stride(), run.stride()));
    double[] shares = spread(run.count(), COMPARED).mapToDouble(shareOf).sorted().toArray();
    double usual = Math.min(1, shares[shares.length / 2]);
    int skipped = 0;
    while (skipped < run.count()
        && skipped * run.stride() < LONGEST_HEADER
        && shareOf.applyAsDouble(skipped) < OWN_LOOKS * usual) {
      skipped++;
    }
    int start = run.offset() + skipped * run.stride();
    return run.within(new Span(start, (int) run.span().end() - start));
  }

  private boolean isSeparateFields(Run run, Columns columns) {
    return run.stride() <= Long.BYTES
        && run.count() <= MOST_FIELDS
        && compared.size() >= LEAST_COMPARED
        && columns.shareLeftByPlace(compared, run.span()) < OWN_LOOKS;
  }

  /**
   * In a map, a cell looks most like the one just below it. That distance is the length of a row.
   */
  private List<Run> withGrid(Run run) {
    Span all = run.span();
    Optional<Periods.Period> rows =
        new Periods(searched, all)
            .find(run.stride(), LEAST_SIDE).stream()
                .filter(
                    period ->
                        period.span().size()
                            >= Math.max(all.size() / 2, LEAST_SIDE * period.distance()))
                .findFirst();
    if (rows.isEmpty()) {
      return List.of(run);
    }
    int length = rows.get().distance();
    Span seen = rows.get().span();
    int before = seen.offset() - all.offset();
    int after = (int) (all.end() - seen.end());
    // Nothing tells where a row starts but the edge of the array that the grid touches.
    boolean endsWithIt = after <= before;
    int count =
        all.size() % length == 0
            ? all.size() / length
            : (all.size() - Math.max(before, after)) / length - 1;
    if (Math.min(before, after) > length && all.size() % length != 0) {
      return List.of(run);
    }
    int edge = endsWithIt ? (int) all.end() - length : all.offset();
    int step = endsWithIt ? -length : length;
    // The rough edge may lie some rows too far in, so more are taken while they go on from the
    // last.
    double usual =
        IntStream.range(0, count - 1)
            .mapToDouble(row -> likeness(edge + row * step, step))
            .average()
            .orElse(0);
    while (count < all.size() / length
        && likeness(edge + (count - 1) * step, step) > NEXT_ROW * usual) {
      count++;
    }
    Span cells =
        new Span(endsWithIt ? (int) all.end() - count * length : all.offset(), count * length);
    Run grid =
        new Run(
            cells.offset(),
            run.stride(),
            List.of(count, length / run.stride()),
            run.within(cells).bits());
    return Stream.concat(
            all.without(List.of(cells)).stream().map(run::within).filter(Run::isLongEnough),
            Stream.of(grid))
        .sorted(Comparator.comparingInt(Run::offset))
        .toList();
  }

  /**
   * Returns the share of the bytes in a row that look like those in the next, leaving out pairs of
   * zeros.
   */
  private double likeness(int row, int step) {
    int alike = 0;
    int all = 1;
    for (byte[] looks : compared) {
      for (int at = row; at < row + Math.abs(step); at++) {
        if (looks[at] != 0 || looks[at + step] != 0) {
          all++;
          alike += looks[at] == looks[at + step] ? 1 : 0;
        }
      }
    }
    return (double) alike / all;
  }
}
