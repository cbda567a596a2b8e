package dev.slotwise.inspect.detect.checksum;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Span;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Where and how a checksum is stored.
 *
 * @param digits how many octal digits it starts with; none if it is binary
 */
record ChecksumField(int offset, int size, Endian order, int digits) {
  private static final int DIGIT_BITS = 3;
  private static final int FEWEST_DIGITS = 3;
  private static final int MOST_DIGITS = 11;
  private static final int MOST_TERMINATORS = 2;

  static final int LONGEST = MOST_DIGITS + MOST_TERMINATORS;

  static ChecksumField binary(int offset, int size, Endian order) {
    return new ChecksumField(offset, size, order, 0);
  }

  /** Returns the runs of octal digits that vary, each with the NULs or spaces that close it. */
  static List<ChecksumField> octalIn(DistinctRows rows, BitSet free) {
    List<ChecksumField> places = new ArrayList<>();
    for (int start = free.nextSetBit(0); start >= 0; ) {
      int end = start;
      while (free.get(end) && holds(rows, end, value -> value >= '0' && value <= '7')) {
        end++;
      }
      int digits = end - start;
      if (digits >= FEWEST_DIGITS && digits <= MOST_DIGITS && rows.varying(start, end) > 0) {
        while (end < start + digits + MOST_TERMINATORS
            && free.get(end)
            && holds(rows, end, value -> value == 0 || value == ' ')) {
          end++;
        }
        places.add(new ChecksumField(start, end - start, Endian.BIG_ENDIAN, digits));
      }
      start = free.nextSetBit(Math.max(end, start + 1));
    }
    return places;
  }

  private static boolean holds(DistinctRows rows, int offset, IntPredicate test) {
    for (int row = 0; row < rows.count(); row++) {
      if (!test.test(rows.at(row, offset))) {
        return false;
      }
    }
    return true;
  }

  int end() {
    return offset + size;
  }

  Span span() {
    return new Span(offset, size);
  }

  boolean isOctal() {
    return digits > 0;
  }

  boolean contains(int at) {
    return at >= offset && at < end();
  }

  /** Returns whether a range that starts or ends at a bound would take only some of its bytes. */
  boolean isCutAt(int bound) {
    return bound > offset && bound < end();
  }

  int lowestByte() {
    if (isOctal()) {
      return offset + digits - 1;
    }
    return order == Endian.BIG_ENDIAN ? end() - 1 : offset;
  }

  int bits() {
    return isOctal() ? digits * DIGIT_BITS : size * Byte.SIZE;
  }

  long mask() {
    return (1L << bits()) - 1;
  }

  /** Returns the number nearest to zero that is stored as {@code value} is. */
  long signed(long value) {
    return value << -bits() >> -bits();
  }

  /** Reads it from a buffer whose own order is big-endian, as a slice's is. */
  long read(ByteBuffer row) {
    if (isOctal()) {
      long value = 0;
      for (int at = offset; at < offset + digits; at++) {
        value = (value << DIGIT_BITS) | (row.get(at) & 7);
      }
      return value;
    }
    long bytes =
        switch (size) {
          case Byte.BYTES -> row.get(offset);
          case Short.BYTES -> row.getShort(offset);
          default -> row.getInt(offset);
        };
    return order == Endian.BIG_ENDIAN ? bytes & mask() : Long.reverseBytes(bytes) >>> -bits();
  }
}
