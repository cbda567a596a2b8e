package dev.slotwise.inspect.detect.array;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Sorts bytes by how they look: zero, all ones, small, a digit, a letter. The values of one field
 * differ from record to record, but tend to keep their looks.
 */
final class Looks {
  static final int BITS = 4;
  static final int COUNT = 1 << BITS;

  /** The first byte of each look. */
  private static final int[] STARTS = {
    0, 1, 2, 4, 8, 16, 32, 48, 64, 96, 128, 160, 192, 224, 240, 255
  };

  private static final byte[] OF_BYTE = new byte[256];

  static {
    for (int look = 0; look < COUNT; look++) {
      Arrays.fill(OF_BYTE, STARTS[look], OF_BYTE.length, (byte) look);
    }
  }

  private Looks() {}

  /** Returns the look of each byte of a sample. */
  static byte[] of(ByteBuffer sample, int size) {
    byte[] looks = new byte[size];
    for (int at = 0; at < size; at++) {
      looks[at] = OF_BYTE[Byte.toUnsignedInt(sample.get(at))];
    }
    return looks;
  }

  /** Returns the share of all bytes that have a look. */
  static double shareOf(int look) {
    return ((look + 1 < COUNT ? STARTS[look + 1] : OF_BYTE.length) - STARTS[look])
        / (double) OF_BYTE.length;
  }
}
