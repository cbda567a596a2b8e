package dev.slotwise.inspect.detect.checksum;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Relations between ordinary fields that a checksum's formula would also describe. */
final class Lookalikes {
  private static final int LARGEST_FACTOR = 8;
  private static final int FEWEST_TOTALS = 4;

  /** So many bytes that vary freely are sure to wrap a sum of one byte. */
  private static final int LONG_LIST = 16;

  private final DistinctRows rows;
  private final Family family;
  private final Lead lead;
  private final ChecksumField place;
  private final long[] stored;

  Lookalikes(DistinctRows rows, Family family, Lead lead) {
    this.rows = rows;
    this.family = family;
    this.lead = lead;
    place = lead.place();
    stored = rows.column(place);
  }

  /** Returns whether something plainer than a checksum explains the lead. */
  boolean explain() {
    return rows.count() > 1
        && lead.to() != Lead.END
        && (hasTooFewFields() || followsOneField() || isShareOfATotal());
  }

  /** An end is often a start plus a size, and a count the sum of two others. */
  private boolean hasTooFewFields() {
    long fields = words().limit(3).count();
    if (family.scrambles()) {
      return fields == 1 && place.size() == 1;
    }
    boolean mayBeATotal = lead.shape().isSum() && (family.word() > 1 || isSmall());
    return fields < (mayBeATotal ? 3 : 2);
  }

  /** Returns whether it leaves its highest bits clear, as a count does and a checksum does not. */
  private boolean isSmall() {
    int spareBits = place.size() == 1 ? 1 : 4;
    return LongStream.of(stored).allMatch(value -> value <= place.mask() >> spareBits);
  }

  /** Returns the offsets of the covered words that vary. */
  private IntStream words() {
    return IntStream.range(
            Math.max(0, lead.core().offset() - family.word() + 1), (int) lead.core().end())
        .filter(at -> family.startsWord(at) && !place.contains(at))
        .filter(at -> rows.varying(at, at + family.word()) > 0);
  }

  /** It may be a copy or a multiple of one field, while the others cancel or count along. */
  private boolean followsOneField() {
    return !place.isOctal()
        && words()
            .filter(at -> at + place.size() <= rows.size() && !place.isCutAt(at + place.size()))
            .anyMatch(at -> follows(ChecksumField.binary(at, place.size(), place.order())));
  }

  private boolean follows(ChecksumField field) {
    long first = field.read(rows.row(0));
    if (inEveryRow(row -> (stored[row] ^ stored[0]) == (field.read(rows.row(row)) ^ first))) {
      return true;
    }
    // With few rows, some larger factor would fit by chance.
    int largest = family.scrambles() ? 0 : Math.min(LARGEST_FACTOR, rows.count() - 1);
    for (int factor = -largest; factor <= largest; factor++) {
      long times = factor;
      if (inEveryRow(
          row ->
              place.signed(stored[row] - stored[0] - times * (field.read(rows.row(row)) - first))
                  == 0)) {
        return true;
      }
    }
    return false;
  }

  /** Percentages, or the numbers in a shuffled list, always add up to the same without wrapping. */
  private boolean isShareOfATotal() {
    boolean isLongList = place.size() == 1 && words().limit(LONG_LIST).count() == LONG_LIST;
    if (!(lead.shape().negated() || family.isSymmetric(lead.shape()))
        || rows.count() < FEWEST_TOTALS
        || !(isLongList || isSmall())) {
      return false;
    }
    long first = totalOf(0);
    return inEveryRow(row -> totalOf(row) == first);
  }

  private long totalOf(int row) {
    return stored[row]
        + IntStream.range(lead.core().offset(), (int) lead.core().end())
            .filter(at -> !place.contains(at))
            .mapToLong(
                at -> family.word() == 1 ? rows.at(row, at) : family.term(at, rows.at(row, at)))
            .sum();
  }

  private boolean inEveryRow(IntPredicate test) {
    for (int row = 1; row < stored.length; row++) {
      if (!test.test(row)) {
        return false;
      }
    }
    return true;
  }
}
