package dev.slotwise.inspect.detect.checksum;

import dev.slotwise.inspect.detect.Samples;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The different samples that are not all zeros, and the bytes in which they vary. */
final class DistinctRows {
  private static final int MOST_COVERING = 16;

  /** About how many different bytes there are among very many that are drawn at random. */
  private static final int MANY_VALUES = 160;

  private final List<ByteBuffer> used;
  private final List<ByteBuffer> all;
  private final int size;
  private final boolean ragged;
  private final int[] varyingBefore;
  private final BitSet lively = new BitSet();

  /** For each byte that varies, the first row that differs from row 0 there. */
  private final BitSet covering = new BitSet();

  /** Takes each sample to its own end if {@code whole}, and else only as far as the shortest. */
  DistinctRows(Samples samples, boolean whole) {
    size = samples.size();
    all =
        IntStream.range(0, samples.count())
            .mapToObj(samples::row)
            .map(row -> row.slice(0, whole ? row.limit() : size))
            .distinct()
            .toList();
    used = new ArrayList<>(all);
    used.removeIf(row -> IntStream.range(0, row.limit()).allMatch(at -> row.get(at) == 0));
    // Neighbouring records tend to be alike, and the first rows should differ as much as they can.
    Collections.shuffle(used, new Random(0));
    ragged = used.stream().anyMatch(row -> row.limit() != size);
    varyingBefore = new int[size + 1];
    int[] lastSeenAt = new int[1 << Byte.SIZE];
    Arrays.fill(lastSeenAt, -1);
    for (int offset = 0; offset < size; offset++) {
      int values = 0;
      for (int row = 0; row < count(); row++) {
        int value = at(row, offset);
        if (lastSeenAt[value] != offset) {
          lastSeenAt[value] = offset;
          if (++values == 2) {
            covering.set(row);
          }
        }
      }
      // A single sample does not show what is constant, so any of its bytes may vary.
      varyingBefore[offset + 1] = varyingBefore[offset] + (values > 1 || count() == 1 ? 1 : 0);
      lively.set(offset, 2 * values > Math.min(count(), MANY_VALUES));
    }
  }

  int count() {
    return used.size();
  }

  /** Returns how many bytes every row has. */
  int size() {
    return size;
  }

  /** Returns whether some rows go on beyond {@link #size}. */
  boolean isRagged() {
    return ragged;
  }

  int longest() {
    return used.stream().mapToInt(ByteBuffer::limit).max().orElse(0);
  }

  ByteBuffer row(int row) {
    return used.get(row);
  }

  /** Returns the rows, and also those of zeros. */
  List<ByteBuffer> withBlanks() {
    return all;
  }

  int at(int row, int offset) {
    return Byte.toUnsignedInt(used.get(row).get(offset));
  }

  long[] column(ChecksumField place) {
    long[] values = new long[count()];
    Arrays.setAll(values, row -> place.read(used.get(row)));
    return values;
  }

  /** Returns how many bytes vary in a range, which may reach beyond the rows. */
  int varying(int from, int to) {
    return varyingBefore[Math.min(to, size)] - varyingBefore[Math.min(Math.max(from, 0), size)];
  }

  boolean varies(int offset) {
    return varyingBefore[offset + 1] != varyingBefore[offset];
  }

  /** Returns the offset of the varying byte that has so many before it, or else the size. */
  int varyingByte(int rank) {
    int low = 0;
    int high = size;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (varyingBefore[middle + 1] > rank) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  /** Returns how many constant bytes lie just before an offset. */
  int constantBefore(int offset) {
    int rank = varyingBefore[offset];
    return rank == 0 ? offset : offset - varyingByte(rank - 1) - 1;
  }

  /** Returns how many constant bytes start at an offset. */
  int constantFrom(int offset) {
    return varyingByte(varyingBefore[offset]) - offset;
  }

  /** Returns whether a byte takes about as many values as a random one would. */
  boolean isLively(int offset) {
    return lively.get(offset);
  }

  /** Returns the first rows, and a few others so that each varying byte varies among them. */
  ByteBuffer[] probes(int least) {
    return IntStream.concat(
            IntStream.range(0, Math.min(least, count())), covering.stream().limit(MOST_COVERING))
        .distinct()
        .mapToObj(used::get)
        .toArray(ByteBuffer[]::new);
  }
}
