package dev.slotwise.inspect.detect.checksum;

import dev.slotwise.schema.Endian;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * Formulas that differ only in their constants, so that one sweep finds them all.
 *
 * <p>Each byte adds a term that depends only on its value and offset. What a range adds is then the
 * difference of two running totals, and a formula holds where {@code total(to) - total(from) +
 * seed(from) == wanted(stored, to)}.
 */
sealed interface Family permits Sums, Crcs {
  /** The share of the search, in bits, of one sign and order of a family in wide use. */
  double COMMON = 4.3;

  /** The same for the others. All the shares add up to less than one. */
  double RARE = 6.6;

  double choiceBits();

  /** Returns the bytes that a checksum takes. */
  int size();

  List<Endian> orders();

  /** Returns the bytes that are added as one number. */
  int word();

  /** Returns whether a word starts at an offset, as a range and its checksum must. */
  boolean startsWord(int offset);

  /** Returns whether it is a CRC, whose every bit depends on all the bytes and their number. */
  boolean scrambles();

  /** Returns a formula for each way in which a change of the bytes may change the checksum. */
  List<Formula> shapes();

  /** Returns the formulas of a shape whose constants are well known. */
  List<Formula> usual(Formula shape, ChecksumField place);

  /** Returns whether the checksum could change places with any word that it covers. */
  boolean isSymmetric(Formula shape);

  long term(int offset, int value);

  long plus(long one, long other);

  long minus(long one, long other);

  long seed(Formula formula, int from);

  long wanted(Formula formula, long stored, int to);

  /** Returns the sum of the terms of some bytes. */
  default long total(ByteBuffer row, int from, int to) {
    long total = 0;
    for (int at = from; at < to; at++) {
      total = plus(total, term(at, Byte.toUnsignedInt(row.get(at))));
    }
    return total;
  }
}
