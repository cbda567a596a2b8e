package dev.slotwise.benchmarks.contenders;

import java.nio.ByteBuffer;

/** Where a save's bytes lie. */
public enum Storage {
  ARRAY,
  HEAP,
  DIRECT;

  /** Returns a buffer over the array itself, or a direct one with its bytes. */
  ByteBuffer hold(byte[] bytes) {
    return this == DIRECT
        ? ByteBuffer.allocateDirect(bytes.length).put(0, bytes)
        : ByteBuffer.wrap(bytes);
  }

  static byte[] copyOf(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.capacity()];
    buffer.get(0, bytes);
    return bytes;
  }
}
