package dev.slotwise.inspect.detect.checksum;

import java.util.Arrays;

/** The last offset at which a scan had each hash. It takes 12 bytes to an offset, unlike a map. */
final class Starts {
  static final int NONE = -1;
  private static final long OFFSET = Integer.MAX_VALUE;

  /** The low bits of a hash, above its offset plus one. Zero is a free entry. */
  private final long[] entries;

  Starts(int most) {
    entries = new long[most + most / 2 + 2];
  }

  void clear() {
    Arrays.fill(entries, 0);
  }

  void put(long hash, int offset) {
    entries[indexOf(hash)] = tagOf(hash) | (offset + 1);
  }

  /** Returns the offset, or {@link #NONE}. */
  int get(long hash) {
    return (int) (entries[indexOf(hash)] & OFFSET) - 1;
  }

  private int indexOf(long hash) {
    int index = (int) (((hash >>> Integer.SIZE) * entries.length) >>> Integer.SIZE);
    while (entries[index] != 0 && (entries[index] & ~OFFSET) != tagOf(hash)) {
      index = index + 1 == entries.length ? 0 : index + 1;
    }
    return index;
  }

  private static long tagOf(long hash) {
    return hash << (Integer.SIZE - 1);
  }
}
