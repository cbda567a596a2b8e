package dev.slotwise.inspect.io;

import java.nio.ByteBuffer;

/** The bytes behind a document. Offsets are {@code long}, since a file may be of any size. */
public interface Bytes {
  long size();

  /** Returns at most 1 GiB of the bytes as they are now, in a read-only buffer that starts at 0. */
  ByteBuffer read(long offset, int size);

  /** Returns how many bytes are equal before the first that differs, of at most {@code length}. */
  static long mismatch(Bytes one, long oneStart, Bytes other, long otherStart, long length) {
    // The first difference is often near, so the pieces start small.
    int piece = 1 << 8;
    for (long done = 0; done < length; done += piece, piece = Math.min(1 << 20, 2 * piece)) {
      int size = (int) Math.min(piece, length - done);
      int found = one.read(oneStart + done, size).mismatch(other.read(otherStart + done, size));
      if (found >= 0) {
        return done + found;
      }
    }
    return length;
  }

  /** Stores the bytes of a buffer from 0 to its limit. */
  void write(long offset, ByteBuffer bytes);
}
