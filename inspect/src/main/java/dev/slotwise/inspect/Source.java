package dev.slotwise.inspect;

import dev.slotwise.inspect.io.Bytes;
import java.nio.ByteBuffer;
import java.util.OptionalLong;
import java.util.stream.LongStream;

/** The bytes that the nodes of one document share, with a count of what has been done to them. */
final class Source {
  private static final int FIRST_WINDOW = 1 << 7;
  static final int PIECE = 1 << 16;

  final Bytes bytes;

  /** Whatever was worked out from the bytes is stale once this has moved. */
  long writes;

  /** The bytes that have been searched or summed, which {@link Walk} keeps within a limit. */
  long work;

  Source(Bytes bytes) {
    this.bytes = bytes;
  }

  ByteBuffer read(long offset, int size) {
    return bytes.read(offset, size);
  }

  void write(long offset, ByteBuffer changed) {
    if (!changed.equals(read(offset, changed.limit()))) {
      writes++;
      bytes.write(offset, changed);
    }
  }

  /** Returns some bytes in pieces, since they may be more than one buffer holds. */
  Iterable<ByteBuffer> pieces(long from, long end) {
    return () ->
        LongStream.iterate(from, start -> start < end, start -> start + PIECE)
            .mapToObj(start -> read(start, (int) Math.min(PIECE, end - start)))
            .iterator();
  }

  boolean holds(long offset, long end, byte[] pattern) {
    return pattern.length <= end - offset && standsAt(read(offset, pattern.length), 0, pattern);
  }

  /**
   * Returns where a pattern first stands wholly before {@code end}, trying every {@code step}th
   * byte.
   */
  OptionalLong indexOf(byte[] pattern, long from, long end, int step) {
    // Most searches are short, so the window starts small.
    int length = FIRST_WINDOW;
    for (long start = from; start < end; start += length, length = Math.min(PIECE, 2 * length)) {
      int found =
          indexIn(
              read(start, (int) Math.min(length + pattern.length - 1L, end - start)),
              pattern,
              step);
      work += found < 0 ? length : found;
      if (found >= 0) {
        return OptionalLong.of(start + found);
      }
    }
    return OptionalLong.empty();
  }

  OptionalLong lastIndexOf(byte[] pattern, long from, long end) {
    for (long last = end - pattern.length; last >= from; last -= PIECE) {
      long start = Math.max(from, last - PIECE + 1);
      ByteBuffer window = read(start, (int) (last - start) + pattern.length);
      for (int at = (int) (last - start); at >= 0; at--, work++) {
        if (standsAt(window, at, pattern)) {
          return OptionalLong.of(start + at);
        }
      }
    }
    return OptionalLong.empty();
  }

  static int indexIn(ByteBuffer window, byte[] pattern, int step) {
    for (int at = 0; at + pattern.length <= window.limit(); at += step) {
      if (standsAt(window, at, pattern)) {
        return at;
      }
    }
    return -1;
  }

  private static boolean standsAt(ByteBuffer window, int at, byte[] pattern) {
    for (int i = 0; i < pattern.length; i++) {
      if (window.get(at + i) != pattern[i]) {
        return false;
      }
    }
    return true;
  }
}
