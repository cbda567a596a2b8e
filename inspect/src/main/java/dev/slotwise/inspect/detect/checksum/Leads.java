package dev.slotwise.inspect.detect.checksum;

import dev.slotwise.schema.Span;
import dev.slotwise.schema.expr.Algorithm;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;

/**
 * Weighs what a sweep finds, and keeps the best.
 *
 * <p>Each place, range and formula has a share of the search, and all the shares add up to less
 * than one. Evidence is the chance of a match divided by that share, so the bound on false claims
 * holds for the search as a whole, and yet a checksum at the end of a record needs few samples.
 */
final class Leads {
  private static final int MOST = 1 << 14;
  private static final Comparator<Lead> BEST_FIRST =
      Comparator.comparingDouble(Lead::mostBits).reversed();

  private static final BinaryOperator<Lead> LIKELIER =
      BinaryOperator.maxBy(Comparator.comparingInt(Lead::standing).thenComparingDouble(Lead::bits));

  /** Half of the search is for usual constants, and half for any. */
  private static final int CONSTANT_BITS = 1;

  /** The share of each edge of the rows, for a checksum there that covers all else that varies. */
  private static final int WHOLE_BITS = 2;

  /** A lead apart from what tells nothing: the place, if it could be any within the hull. */
  private record Key(Span hull, Optional<Lead> lead) {}

  private final DistinctRows rows;
  private final Family family;
  private final double leastBits;
  private final Map<Key, Lead> kept = new LinkedHashMap<>();

  Leads(DistinctRows rows, Family family, double leastBits) {
    this.rows = rows;
    this.family = family;
    this.leastBits = leastBits;
  }

  List<Lead> bestFirst() {
    return kept.values().stream().sorted(BEST_FIRST).toList();
  }

  void add(ChecksumField place, Formula shape, int from, int to) {
    int first = rows.varying(0, from);
    if (place.contains(rows.varyingByte(first))) {
      first = rows.varying(0, place.end());
    }
    int last = rows.varying(0, to) - 1;
    if (last >= 0 && place.contains(rows.varyingByte(last))) {
      last = rows.varying(0, place.offset()) - 1;
    }
    if (last < first && to != Lead.END) {
      return;
    }
    int start = rows.varyingByte(first);
    Span core =
        new Span(start, (to == Lead.END ? rows.size() : rows.varyingByte(last) + 1) - start);
    if (!family.scrambles() && to != Lead.END && core.size() <= family.word()) {
      return;
    }
    long[] values = rows.column(place);
    double valueBits = valueBits(place, shape, values);
    double bits = (distinct(values) - 1) * valueBits - searchBits(place, core, to);
    int end = family.scrambles() || to == Lead.END ? to : (int) core.end();
    Lead lead = new Lead(place, shape, core, end, valueBits, bits, standing(place, core));
    if (lead.mostBits() >= leastBits) {
      keep(lead);
    }
  }

  private void keep(Lead lead) {
    Key key = new Key(lead.hull(), Optional.of(lead).filter(it -> !family.isSymmetric(it.shape())));
    kept.merge(key, lead, LIKELIER);
    if (kept.size() > 2 * MOST) {
      kept.values().retainAll(new HashSet<>(bestFirst().subList(0, MOST)));
    }
  }

  private static int distinct(long[] values) {
    Arrays.sort(values);
    int count = 1;
    for (int i = 1; i < values.length; i++) {
      count += values[i] == values[i - 1] ? 0 : 1;
    }
    return count;
  }

  /** Sums of values that lie close together match by chance more often than their width says. */
  private double valueBits(ChecksumField place, Formula shape, long[] values) {
    if (family.scrambles() || shape.algorithm() == Algorithm.ADLER32) {
      return place.bits();
    }
    long spread = 1;
    for (long value : values) {
      spread = Math.max(spread, Math.abs(place.signed(value - values[0])));
    }
    int varyingBits = Byte.SIZE * rows.varying(place.offset(), place.end());
    return Math.min(Math.min(place.bits(), varyingBits), log2(4.0 * spread));
  }

  private double searchBits(ChecksumField place, Span core, int to) {
    int size = rows.size();
    int start = core.offset();
    int end = (int) core.end();
    int varying = rows.varying(0, size);
    boolean isFirst = rows.varying(0, place.offset()) == 0;
    boolean isLast = rows.varying(place.end(), size) == 0;
    boolean fromFirst = rows.varying(0, start) == 0;
    boolean fromPlace = start >= place.end() && rows.varying(place.end(), start) == 0;
    boolean toLast = family.scrambles() ? to >= size : rows.varying(end, size) == 0;
    boolean toPlace =
        family.scrambles()
            ? to == place.offset()
            : end <= place.offset() && rows.varying(end, place.offset()) == 0;
    double rangeBits =
        (isLast && fromFirst && toPlace) || (isFirst && fromPlace && toLast)
            ? WHOLE_BITS
            : 1
                + choiceBits(isFirst || isLast, varying, room(place))
                + choiceBits(fromFirst || fromPlace, varying, 1 + rows.constantBefore(start))
                + (family.scrambles()
                    ? choiceBits(toLast || toPlace, size, 1)
                    : choiceBits(toLast || toPlace, varying, 1 + rows.constantFrom(end)));
    return rangeBits + CONSTANT_BITS + (place.isOctal() ? Family.RARE : family.choiceBits());
  }

  /**
   * A checksum often lies next to padding, so a place gets half of the constant bytes beside it.
   */
  private double room(ChecksumField place) {
    int before = rows.varies(place.offset()) ? rows.constantBefore(place.offset()) : 0;
    int after = rows.varies(place.end() - 1) ? rows.constantFrom(place.end()) : 0;
    return 1 + (before + after) / 2.0;
  }

  /**
   * Two natural choices have a quarter each. All the choices share the third quarter equally, and
   * the last by the number of bytes that each stands for.
   */
  private double choiceBits(boolean natural, int choices, double bytes) {
    return 2 - log2((natural ? 1 : 0) + 1.0 / choices + bytes / rows.size());
  }

  /** A checksum looks random, lies after its bytes or else before them, and is aligned. */
  private int standing(ChecksumField place, Span core) {
    int side = place.offset() >= core.end() ? 2 : place.end() <= core.offset() ? 1 : 0;
    boolean random =
        Lead.looksRandom(rows, family, place)
            && (family.word() == 1 || rows.varying(place.offset(), place.end()) == place.size());
    return (random ? 8 : 0) + (place.offset() % family.word() == 0 ? 4 : 0) + side;
  }

  static double log2(double number) {
    return Math.log(number) / Math.log(2);
  }
}
