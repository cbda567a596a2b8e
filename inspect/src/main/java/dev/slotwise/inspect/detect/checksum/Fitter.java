package dev.slotwise.inspect.detect.checksum;

import dev.slotwise.inspect.detect.checksum.Extents.Range;
import dev.slotwise.schema.Endian;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/** Gives leads their exact range and constant, and checks them against every sample. */
final class Fitter {
  /** How often one fitter may read all the samples, which keeps the time linear. */
  private static final int PASSES = 6;

  private static final int SPARE_BYTES = 1 << 22;

  /** So many ranges are tried that one matches by chance once in 2 to this power. */
  private static final int CHANCE_BITS = 3;

  private final DistinctRows rows;
  private final Family family;
  private final BitSet free;
  private long bytesLeft;

  Fitter(DistinctRows rows, Family family, BitSet free) {
    this.rows = rows;
    this.family = family;
    this.free = free;
    bytesLeft =
        SPARE_BYTES + PASSES * rows.withBlanks().stream().mapToLong(ByteBuffer::limit).sum();
  }

  Optional<Confirmed> fit(Lead lead) {
    if (bytesLeft < 0) {
      return Optional.empty();
    }
    bytesLeft -= lead.core().size();
    if (new Lookalikes(rows, family, lead).explain()) {
      return Optional.empty();
    }
    Extents extents = new Extents(rows, family, lead);
    List<Range> likely = extents.likeliestFirst();
    if (likely.isEmpty()) {
      return Optional.empty();
    }
    return withUsualConstant(lead, likely, extents.widest())
        .map(this::widened)
        .or(() -> withAnyConstant(lead, likely.get(0), extents.widest()));
  }

  private Optional<Confirmed> withUsualConstant(Lead lead, List<Range> likely, Range widest) {
    ChecksumField place = lead.place();
    ByteBuffer row = rows.row(0);
    int[] totals = totals(place, widest);
    List<Formula> usual = family.usual(lead.shape(), place);
    long tries = Math.min(likely.size(), 1L << (place.bits() - CHANCE_BITS));
    for (int rank = 1; rank <= tries && bytesLeft >= 0; rank++) {
      Range range = likely.get(rank - 1);
      int to = Math.min(range.to(), row.limit());
      long total =
          family.minus(
              Integer.toUnsignedLong(totals[to - widest.from()]),
              Integer.toUnsignedLong(totals[range.from() - widest.from()]));
      for (Formula formula : usual) {
        if (family.plus(total, family.seed(formula, range.from()))
            == family.wanted(formula, place.read(row), to)) {
          // The shares 1 / (rank * (rank + 1)) of the ranges add up to one. Zeros give zero by
          // most formulas, so a usual constant is no evidence where a row holds that.
          double gain = lead.valueBits() - Leads.log2(rank * (rank + 1.0) * usual.size());
          Optional<Confirmed> claim =
              confirm(
                  lead,
                  place,
                  formula,
                  range,
                  widest,
                  lead.bits() + (holdsZero(place) ? 0 : Math.max(0, gain)));
          if (claim.isPresent()) {
            return claim;
          }
        }
      }
    }
    return Optional.empty();
  }

  /** Returns the running totals of the first row through a range. */
  private int[] totals(ChecksumField place, Range range) {
    int[] totals = new int[Math.min(range.to(), rows.row(0).limit()) - range.from() + 1];
    long total = 0;
    for (int i = 1; i < totals.length; i++) {
      int at = range.from() + i - 1;
      total = family.plus(total, family.term(at, place.contains(at) ? 0 : rows.at(0, at)));
      totals[i] = (int) total;
    }
    bytesLeft -= totals.length;
    return totals;
  }

  private Optional<Confirmed> withAnyConstant(Lead lead, Range range, Range widest) {
    ChecksumField place = lead.place();
    // A CRC of no more bytes than its own can be any shift of them.
    if (place.isOctal()
        || (family.scrambles() && range.to() != Lead.END && lead.core().size() <= place.size())) {
      return Optional.empty();
    }
    ByteBuffer row = rows.row(0);
    Formula formula =
        lead.shape().fit(digest(lead.shape(), row, place, range), place.read(row), place);
    return confirm(lead, place, formula, range, widest, lead.bits());
  }

  /** A sum that is found in two bytes may be the low half of one in four. */
  private Confirmed widened(Confirmed claim) {
    ChecksumField half = claim.place();
    if (!claim.formula().isSum() || half.isOctal() || half.size() != Short.BYTES) {
      return claim;
    }
    int offset = half.order() == Endian.BIG_ENDIAN ? half.offset() - Short.BYTES : half.offset();
    ChecksumField whole = ChecksumField.binary(offset, Integer.BYTES, half.order());
    if (offset < 0
        || free.get(offset, whole.end()).cardinality() < whole.size()
        || (offset % Integer.BYTES != 0
            && rows.varying(offset, whole.end()) == rows.varying(half.offset(), half.end()))) {
      return claim;
    }
    Range range = claim.range();
    Range clipped =
        new Range(
            whole.isCutAt(range.from()) ? whole.end() : range.from(),
            whole.isCutAt(range.to()) ? whole.offset() : range.to());
    return confirm(claim.lead(), whole, claim.formula(), clipped, claim.widest(), claim.bits())
        .orElse(claim);
  }

  private Optional<Confirmed> confirm(
      Lead lead, ChecksumField place, Formula formula, Range range, Range widest, double bits) {
    int matches = 0;
    boolean exempts = false;
    for (ByteBuffer row : rows.withBlanks()) {
      long stored = place.read(row);
      if (stored == (formula.apply(digest(formula, row, place, range)) & place.mask())) {
        matches++;
      } else if (stored == 0) {
        exempts = true;
      } else {
        return Optional.empty();
      }
    }
    // The lead counted a zero among its values, which is no evidence if it need not match.
    boolean countedZero = exempts && holdsZero(place);
    return Optional.of(
        new Confirmed(
            lead,
            place,
            formula,
            range,
            widest,
            family.isSymmetric(formula) && place.size() == family.size(),
            matches,
            exempts,
            countedZero ? bits - lead.valueBits() : bits));
  }

  private boolean holdsZero(ChecksumField place) {
    return LongStream.of(rows.column(place)).anyMatch(value -> value == 0);
  }

  private long digest(Formula formula, ByteBuffer row, ChecksumField place, Range range) {
    int to = Math.min(range.to(), row.limit());
    bytesLeft -= to - range.from();
    return formula.digest(row, place, range.from(), to);
  }
}
