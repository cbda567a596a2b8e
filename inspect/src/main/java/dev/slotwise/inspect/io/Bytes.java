package dev.slotwise.inspect.io;

import java.nio.ByteBuffer;

/** The bytes behind a document. Offsets are {@code long}, since a file may be of any size. */
public interface Bytes {
  long size();

  /** Returns some of the bytes as they are now, in a read-only buffer that starts at 0. */
  ByteBuffer read(long offset, int size);

  /** Stores the bytes of a buffer from 0 to its limit. */
  void write(long offset, ByteBuffer bytes);
}
