package dev.slotwise.inspect.detect.checksum;

import java.util.Arrays;

/** The last offset at which a sweep had each hash. It takes 14 bytes to an offset, unlike a map. */
final class Starts {
  static final int NONE = -1;
  private static final long OFFSET = Integer.MAX_VALUE;

  /** The low bits of a hash, above its offset plus one. Zero is a free entry. */
  private final long[] entries;

  /** Two bits for each hash. Nearly every look-up misses, and these tell so from a faster cache. */
  private final long[] filter;

  Starts(int most) {
    entries = new long[most + most / 2 + 2];
    filter = new long[most / 4 + 1];
  }

  void clear() {
    Arrays.fill(entries, 0);
    Arrays.fill(filter, 0);
  }

  void put(long hash, int offset) {
    filter[scaled(hash, filter.length)] |= bitsOf(hash);
    entries[indexOf(hash)] = tagOf(hash) | (offset + 1);
  }

  /** Returns the offset, or {@link #NONE}. */
  int get(long hash) {
    if ((~filter[scaled(hash, filter.length)] & bitsOf(hash)) != 0) {
      return NONE;
    }
    return (int) (entries[indexOf(hash)] & OFFSET) - 1;
  }

  private int indexOf(long hash) {
    int index = scaled(hash, entries.length);
    while (entries[index] != 0 && (entries[index] & ~OFFSET) != tagOf(hash)) {
      index = index + 1 == entries.length ? 0 : index + 1;
    }
    return index;
  }

  private static int scaled(long hash, int length) {
    return (int) (((hash >>> Integer.SIZE) * length) >>> Integer.SIZE);
  }

  private static long bitsOf(long hash) {
    return (1L << hash) | (1L << (hash >>> Byte.SIZE));
  }

  private static long tagOf(long hash) {
    return hash << (Integer.SIZE - 1);
  }
}
