package dev.slotwise.inspect.value;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.Locale;
import java.util.function.Consumer;

/** Shows bytes as hex digits. */
public final class Hex {
  private static final HexFormat SPACED = HexFormat.ofDelimiter(" ");
  private static final int PIECE = 8_192;

  private Hex() {}

  /** Returns at most so many bytes, spaced, and then dots if there are more. */
  public static String start(ByteBuffer bytes, int most) {
    return SPACED.formatHex(copy(bytes, 0, most)) + (bytes.limit() > most ? " .." : "");
  }

  /** Returns a number with at least so many digits, as in {@code 0x0F} or {@code -0x80}. */
  public static String number(BigInteger number, int least) {
    String digits = number.abs().toString(16).toUpperCase(Locale.ROOT);
    String zeros = "0".repeat(Math.max(0, least - digits.length()));
    return (number.signum() < 0 ? "-0x" : "0x") + zeros + digits;
  }

  /** Hands over the digits of all the bytes, unspaced, a piece at a time. */
  public static void inPieces(ByteBuffer bytes, Consumer<CharSequence> pieces) {
    for (int at = 0; at < bytes.limit(); at += PIECE) {
      pieces.accept(HexFormat.of().formatHex(copy(bytes, at, PIECE)));
    }
  }

  private static byte[] copy(ByteBuffer bytes, int at, int most) {
    byte[] piece = new byte[Math.min(most, bytes.limit() - at)];
    bytes.get(at, piece);
    return piece;
  }
}
