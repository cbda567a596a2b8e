package dev.slotwise.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;

/** Gives the bytes of a part in a form that a test can compare. */
final class Buffers {
  private Buffers() {}

  static byte[] bytesOf(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.remaining()];
    buffer.duplicate().get(bytes);
    return bytes;
  }

  static String textOf(ByteBuffer buffer) {
    return new String(bytesOf(buffer), UTF_8);
  }
}
