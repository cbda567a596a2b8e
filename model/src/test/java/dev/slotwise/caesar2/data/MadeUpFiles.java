package dev.slotwise.caesar2.data;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Files laid down byte by byte, without the bindings. */
final class MadeUpFiles {
  private MadeUpFiles() {}

  static ByteBuffer zeros(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }

  static byte[] withText(int size, int offset, String text) {
    return zeros(size).put(offset, text.getBytes(ISO_8859_1)).array();
  }

  /** Settings with the magic, and the default name with its padding. */
  static byte[] settings(int size) {
    return zeros(size)
        .put(22, (byte) 0xD5)
        .put(23, (byte) 0x07)
        .put(26, ("Octavian" + " ".repeat(16)).getBytes(ISO_8859_1))
        .array();
  }

  /** Rectangles of one size, whose pixels follow the records. */
  static ByteBuffer sprites(int size, int count, int width, int height) {
    ByteBuffer file = zeros(size).put(0, (byte) 2).putShort(2, (short) count);
    for (int i = 0; i < count; i++) {
      file.putShort(8 + 16 * i, (short) width)
          .putShort(10 + 16 * i, (short) height)
          .putInt(12 + 16 * i, 8 + 16 * count + i * width * height);
    }
    return file;
  }
}
