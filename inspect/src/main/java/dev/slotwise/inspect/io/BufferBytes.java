package dev.slotwise.inspect.io;

import java.nio.ByteBuffer;

/** Bytes in a buffer, which a write changes at once. */
public record BufferBytes(ByteBuffer buffer) implements Bytes {
  @Override
  public long size() {
    return buffer.limit();
  }

  @Override
  public ByteBuffer read(long offset, int size) {
    return buffer.slice((int) offset, size).asReadOnlyBuffer();
  }

  @Override
  public void write(long offset, ByteBuffer bytes) {
    buffer.put((int) offset, bytes, 0, bytes.limit());
  }
}
