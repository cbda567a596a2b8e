package dev.slotwise.inspect.value;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.expr.Crc;
import dev.slotwise.schema.expr.Term;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongBinaryOperator;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/** The functions of a checksum. Each takes its bytes in pieces, all but the last in whole words. */
public final class Digests {
  private static final Map<Crc, long[]> CRC_TABLES = new ConcurrentHashMap<>();

  private Digests() {}

  /** Returns the result for some bytes. {@code order} is that of a sum's words. */
  public static long of(Term.Digest digest, Endian order, Iterable<ByteBuffer> pieces) {
    return switch (digest.algorithm()) {
      case SUM8 -> foldWords(pieces, Byte.BYTES, order, 0, Long::sum);
      case SUM16 -> foldWords(pieces, Short.BYTES, order, 0, Long::sum);
      case SUM32 -> foldWords(pieces, Integer.BYTES, order, 0, Long::sum);
      case XOR8 -> foldWords(pieces, Byte.BYTES, order, 0, (sum, word) -> sum ^ word);
      case CRC32 -> ofJdk(new CRC32(), pieces);
      case CRC32C -> ofJdk(new CRC32C(), pieces);
      case ADLER32 -> ofJdk(new Adler32(), pieces);
      case INTERNET ->
          0xFFFF - foldWords(pieces, Short.BYTES, Endian.BIG_ENDIAN, 0, Digests::addWithCarry);
      case CRC -> crc(digest.crc().orElseThrow(), pieces);
    };
  }

  private static long addWithCarry(long sum, long word) {
    return sum + word > 0xFFFF ? sum + word - 0xFFFF : sum + word;
  }

  private static long ofJdk(java.util.zip.Checksum sum, Iterable<ByteBuffer> pieces) {
    pieces.forEach(sum::update);
    return sum.getValue();
  }

  private static long foldWords(
      Iterable<ByteBuffer> pieces, int size, Endian order, long start, LongBinaryOperator add) {
    long sum = start;
    for (ByteBuffer piece : pieces) {
      for (int at = 0; at < piece.limit(); at += size) {
        long word = 0;
        for (int i = 0; i < size && at + i < piece.limit(); i++) {
          int place = order == Endian.BIG_ENDIAN ? size - 1 - i : i;
          word |= Byte.toUnsignedLong(piece.get(at + i)) << (place * Byte.SIZE);
        }
        sum = add.applyAsLong(sum, word);
      }
    }
    return sum;
  }

  /**
   * The register lies in the top bits of a long, which suits every width. A reflected CRC is the
   * same with the bits of each byte, and of the result, in reverse.
   */
  private static long crc(Crc crc, Iterable<ByteBuffer> pieces) {
    long[] table = CRC_TABLES.computeIfAbsent(crc, Digests::tableOf);
    int spare = Long.SIZE - crc.width();
    int belowTopByte = Long.SIZE - Byte.SIZE;
    LongBinaryOperator step =
        (sum, next) -> {
          long entering = crc.reflected() ? Long.reverse(next) : next << belowTopByte;
          return table[(int) ((sum ^ entering) >>> belowTopByte)] ^ (sum << Byte.SIZE);
        };
    long register = foldWords(pieces, Byte.BYTES, Endian.BIG_ENDIAN, crc.initial() << spare, step);
    return (crc.reflected() ? Long.reverse(register) : register >>> spare) ^ crc.finalXor();
  }

  private static long[] tableOf(Crc crc) {
    long polynomial = crc.polynomial() << (Long.SIZE - crc.width());
    long[] table = new long[1 << Byte.SIZE];
    for (int top = 0; top < table.length; top++) {
      long register = (long) top << (Long.SIZE - Byte.SIZE);
      for (int bit = 0; bit < Byte.SIZE; bit++) {
        register = (register << 1) ^ (register < 0 ? polynomial : 0);
      }
      table[top] = register;
    }
    return table;
  }
}
