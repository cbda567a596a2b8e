package dev.slotwise.inspect.detect.checksum;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ranges that a lead may stand for, which differ only in constant bytes at their edges. */
final class Extents {
  /** So many bounds next to the varying bytes are tried. Beyond them, only round ones are. */
  private static final int NEAR = 64;

  private static final int ROUNDEST = 256;

  /** A range is taken to go to the end of the rows, unless they are so many times as long. */
  private static final int FAR = 4;

  /** How much likelier a range is to touch its checksum than to stop just short or go beyond. */
  private static final int TOUCHING = 16;

  private static final int UNLIKELIEST = 2048;

  /** Bytes from one offset up to another, which may be {@link Lead#END}. */
  record Range(int from, int to) {}

  private record Ranked(Range range, int rank) {}

  private final DistinctRows rows;
  private final Family family;
  private final Lead lead;
  private final ChecksumField place;
  private final Range widest;

  Extents(DistinctRows rows, Family family, Lead lead) {
    this.rows = rows;
    this.family = family;
    this.lead = lead;
    place = lead.place();
    int from = lead.core().offset();
    while (from > 0 && isConstant(from - 1)) {
      from--;
    }
    int to = lead.to();
    while (!family.scrambles() && to < rows.size() && isConstant(to)) {
      to++;
    }
    widest = new Range(from, to);
  }

  private boolean isConstant(int offset) {
    return place.contains(offset) || !rows.varies(offset);
  }

  Range widest() {
    return widest;
  }

  List<Range> likeliestFirst() {
    List<Integer> starts = starts();
    List<Integer> ends = ends();
    List<Ranked> ranked = new ArrayList<>();
    for (int i = 0; i < starts.size(); i++) {
      for (int j = 0; j < ends.size(); j++) {
        Range range = new Range(starts.get(i), ends.get(j));
        boolean touches = range.from == place.end() || range.to == place.offset();
        int rank = (i + 1) * (j + 1) * (touches ? 1 : TOUCHING);
        if (rank <= UNLIKELIEST) {
          ranked.add(new Ranked(range, rank));
        }
      }
    }
    return ranked.stream()
        .sorted(Comparator.comparingInt(Ranked::rank))
        .map(Ranked::range)
        .toList();
  }

  private List<Integer> starts() {
    int first = lead.core().offset();
    IntStream near =
        IntStream.concat(
            IntStream.rangeClosed(0, NEAR).map(distance -> first - distance),
            steps().map(step -> first / step * step));
    return IntStream.concat(IntStream.of(place.end(), 0), roundestFirst(near, first))
        .filter(at -> at >= widest.from && at <= first)
        .filter(at -> family.startsWord(at) && !place.isCutAt(at))
        .distinct()
        .boxed()
        .toList();
  }

  private List<Integer> ends() {
    int last = lead.to();
    if (last == widest.to) {
      return List.of(last);
    }
    IntStream near =
        IntStream.concat(
            IntStream.rangeClosed(0, NEAR).map(distance -> last + distance),
            steps().map(step -> (last + step - 1) / step * step));
    IntStream natural =
        rows.size() / FAR <= last
            ? IntStream.of(place.offset(), rows.size())
            : IntStream.of(place.offset());
    return Stream.of(natural, roundestFirst(near, last), IntStream.of(rows.size()))
        .flatMapToInt(bounds -> bounds)
        .filter(at -> at >= last && at <= widest.to && !place.isCutAt(at))
        .distinct()
        .boxed()
        .toList();
  }

  private IntStream steps() {
    return IntStream.iterate(NEAR, step -> step > 0 && step <= rows.size(), step -> 2 * step);
  }

  private static IntStream roundestFirst(IntStream bounds, int edge) {
    return bounds
        .boxed()
        .sorted(
            Comparator.<Integer>comparingInt(at -> -Integer.lowestOneBit(at | ROUNDEST))
                .thenComparingInt(at -> Math.abs(at - edge)))
        .mapToInt(Integer::intValue);
  }
}
