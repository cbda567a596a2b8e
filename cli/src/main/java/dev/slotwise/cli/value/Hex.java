package dev.slotwise.cli.value;

import java.io.IOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.util.HexFormat;

/** Shows bytes as hex digits. */
public final class Hex {
  private static final HexFormat SPACED = HexFormat.ofDelimiter(" ");
  private static final int PIECE = 8_192;

  private Hex() {}

  /** Returns at most so many bytes, spaced, and then dots if there are more. */
  public static String start(ByteBuffer bytes, int most) {
    return SPACED.formatHex(copy(bytes, 0, most)) + (bytes.limit() > most ? " .." : "");
  }

  /** Writes all the bytes as a JSON string. */
  public static void writeJson(ByteBuffer bytes, Writer out) throws IOException {
    out.write('"');
    for (int at = 0; at < bytes.limit(); at += PIECE) {
      out.write(HexFormat.of().formatHex(copy(bytes, at, PIECE)));
    }
    out.write('"');
  }

  private static byte[] copy(ByteBuffer bytes, int at, int most) {
    byte[] piece = new byte[Math.min(most, bytes.limit() - at)];
    bytes.get(at, piece);
    return piece;
  }
}
