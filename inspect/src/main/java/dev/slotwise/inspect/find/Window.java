package dev.slotwise.inspect.find;

import dev.slotwise.inspect.io.Bytes;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** The same stretch of every file, with a margin on both sides for the readings to look into. */
final class Window {
  /** Holds the longest text, at four bytes to a character. */
  private static final int MARGIN = 4 * Finder.LONGEST_VALUE + 4;

  private final byte[][] files;
  private final long start;
  private final int size;

  /** Reads from {@code from} up to {@code to}, of files that all have {@code length} bytes. */
  Window(List<Bytes> sources, long length, long from, long to) {
    start = Math.max(0, from - MARGIN);
    size = (int) (Math.min(length, to + MARGIN) - start);
    files = new byte[sources.size()][size];
    for (int file = 0; file < files.length; file++) {
      sources.get(file).read(start, size).get(0, files[file]);
    }
  }

  int indexOf(long offset) {
    return (int) (offset - start);
  }

  long offsetOf(int index) {
    return start + index;
  }

  int files() {
    return files.length;
  }

  boolean has(int index, int count) {
    return index >= 0 && index + count <= size;
  }

  int get(int file, int index) {
    return Byte.toUnsignedInt(files[file][index]);
  }

  boolean holds(int file, int index, byte[] bytes) {
    return has(index, bytes.length)
        && Arrays.equals(files[file], index, index + bytes.length, bytes, 0, bytes.length);
  }

  /** Returns whether every file has a byte at an index, and that passes a test. */
  boolean all(int index, IntPredicate test) {
    if (!has(index, 1)) {
      return false;
    }
    for (byte[] file : files) {
      if (!test.test(Byte.toUnsignedInt(file[index]))) {
        return false;
      }
    }
    return true;
  }

  /** Returns some bytes of a file as an unsigned number. */
  long number(int file, int index, int count, boolean bigEndian) {
    long number = 0;
    for (int i = 0; i < count; i++) {
      number = (number << Byte.SIZE) | get(file, index + (bigEndian ? i : count - 1 - i));
    }
    return number;
  }
}
