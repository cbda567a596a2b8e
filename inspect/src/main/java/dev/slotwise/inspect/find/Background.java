package dev.slotwise.inspect.find;

import dev.slotwise.inspect.io.Bytes;
import dev.slotwise.schema.Endian;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What the files look like in general, and so how easily they match a pattern by chance. */
final class Background {
  private static final int VALUES = 256;
  private static final int PIECE = 1 << 16;

  /** So many pieces, spread over a file, tell enough about all of it. */
  private static final int MOST_PIECES = 16;

  private static final double AGAINST_STATED_ORDER = 3;
  private static final double AGAINST_APPARENT_ORDER = 1;

  private final long[] counts = new long[VALUES];
  private final Optional<Endian> stated;
  private long total;

  /** Aligned words with only their first byte set, as small little-endian numbers have. */
  private long lowFirst;

  private long lowLast;

  Background(Bytes file, long length, Optional<Endian> stated) {
    this.stated = stated;
    long stride = Math.max(1, length / PIECE / MOST_PIECES) * PIECE;
    for (long offset = 0; offset < length; offset += stride) {
      count(file.read(offset, (int) Math.min(PIECE, length - offset)));
    }
  }

  private void count(ByteBuffer piece) {
    total += piece.limit();
    for (int i = 0; i < piece.limit(); i++) {
      counts[Byte.toUnsignedInt(piece.get(i))]++;
      if (i % 2 == 1) {
        lowFirst += piece.get(i - 1) != 0 && piece.get(i) == 0 ? 1 : 0;
        lowLast += piece.get(i - 1) == 0 && piece.get(i) != 0 ? 1 : 0;
      }
    }
  }

  /** Returns the cost of a byte order that goes against the layout's, or the look of the file. */
  double costOf(Endian order) {
    if (stated.isPresent()) {
      return stated.get() == order ? 0 : AGAINST_STATED_ORDER;
    }
    long against = order == Endian.BIG_ENDIAN ? lowFirst : lowLast;
    long inFavour = lowFirst + lowLast - against;
    return against > 2 * inFavour + 2 ? AGAINST_APPARENT_ORDER : 0;
  }

  /**
   * Returns the surprise, in bits, that the files have these bytes at one offset.
   *
   * @param bytes a byte for each file
   * @param masks the bits of each that count
   */
  double surpriseOf(int[] bytes, int[] masks) {
    // Files often agree at an offset, so a byte that an earlier file had there surprises little.
    // Whichever of the three accounts makes the bytes likeliest is believed.
    double independent = 0;
    double repeating = 0;
    double constant = 0;
    int[] seen = new int[VALUES];
    int files = 0;
    boolean isConstant = true;
    for (int file = 0; file < bytes.length; file++) {
      if (masks[file] != 0) {
        int value = bytes[file] & masks[file];
        double share = shareOf(value, masks[file]);
        isConstant &= seen[value] == files;
        independent -= log2(share);
        repeating -= log2((seen[value]++ + share) / ++files);
        constant = -log2(share);
      }
    }
    return isConstant ? constant : Math.min(independent, repeating);
  }

  /** Returns the surprise that each file has its own bytes, from one offset on. */
  double surpriseOf(List<byte[]> texts) {
    int longest = texts.stream().mapToInt(text -> text.length).max().orElse(0);
    return IntStream.range(0, longest)
        .mapToDouble(
            at ->
                surpriseOf(
                    texts.stream().mapToInt(text -> at < text.length ? text[at] : 0).toArray(),
                    texts.stream().mapToInt(text -> at < text.length ? 0xFF : 0).toArray()))
        .sum();
  }

  /** Never returns less than random bytes would give, since a part of the file may be random. */
  private double shareOf(int value, int mask) {
    long count = counts[value];
    int free = ~mask & 0xFF;
    for (int others = free; others != 0; others = (others - 1) & free) {
      count += counts[value | others];
    }
    return Math.max((double) count / total, Math.scalb(1.0, -Integer.bitCount(mask)));
  }

  static double log2(double number) {
    return Math.log(number) / Math.log(2);
  }
}
