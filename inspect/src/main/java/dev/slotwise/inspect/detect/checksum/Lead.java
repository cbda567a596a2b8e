package dev.slotwise.inspect.detect.checksum;

import dev.slotwise.schema.Span;

/**
 * A place that follows some bytes in the rows of a sweep. The exact range is still open, since
 * constant bytes at its edges change nothing.
 *
 * @param core from the first to the last varying byte of the range, apart from the place's own
 * @param to where the sweep had the range end, or {@link #END}
 * @param valueBits the evidence that each different value gives
 * @param bits the evidence of all the values but one, net of the search
 * @param standing higher for the likelier among places that the same bytes explain
 */
record Lead(
    ChecksumField place,
    Formula shape,
    Span core,
    int to,
    double valueBits,
    double bits,
    int standing) {
  /** The end of each row, where they differ in length. */
  static final int END = Integer.MAX_VALUE;

  /** Returns the varying bytes that take part, with the place. */
  Span hull() {
    int from = Math.min(core.offset(), place.offset());
    return new Span(from, (int) Math.max(core.end(), place.end()) - from);
  }

  /** Returns the evidence if the constant turns out to be a usual one. */
  double mostBits() {
    return bits + valueBits;
  }

  /** A sum of small numbers may vary in its lowest byte alone, but a CRC varies in all. */
  static boolean looksRandom(DistinctRows rows, Family family, ChecksumField place) {
    if (!family.scrambles()) {
      return rows.isLively(place.lowestByte());
    }
    for (int at = place.offset(); at < place.end(); at++) {
      if (!rows.isLively(at)) {
        return false;
      }
    }
    return true;
  }
}
