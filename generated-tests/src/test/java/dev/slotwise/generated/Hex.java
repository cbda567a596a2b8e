package dev.slotwise.generated;

import java.nio.ByteBuffer;
import java.util.HexFormat;

/** Bytes as a hex editor shows them: {@code "0A FF"}, in file order. */
final class Hex {
  private static final HexFormat FORMAT = HexFormat.ofDelimiter(" ").withUpperCase();

  private Hex() {}

  static byte[] bytes(String hex) {
    return FORMAT.parseHex(hex.strip().replaceAll("\\s+", " "));
  }

  static String hex(byte[] bytes) {
    return FORMAT.formatHex(bytes);
  }

  /** Shows the buffer's whole capacity, whatever its position and limit. */
  static String hex(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.capacity()];
    buffer.duplicate().clear().get(bytes);
    return hex(bytes);
  }
}
