package dev.slotwise.random;

import java.nio.ByteOrder;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The functions over bytes, done the slow way. A name in lower case calls one. */
public enum Digest {
  SUM8,
  SUM16,
  SUM32,
  XOR8,
  CRC32,
  CRC32C,
  ADLER32,
  INTERNET,
  CRC;

  /** A CRC, by the parameters that catalogues list. */
  record Crc(int width, long polynomial, long initial, boolean reflected, long finalXor) {
    long of(int[] bytes) {
      long register = initial;
      for (int next : bytes) {
        for (int i = 0; i < Byte.SIZE; i++) {
          long carry = (register >>> (width - 1) ^ next >> (reflected ? i : 7 - i)) & 1;
          register = register << 1 ^ carry * polynomial;
        }
      }
      long aligned = register << (Long.SIZE - width);
      return (reflected ? Long.reverse(aligned) : aligned >>> (Long.SIZE - width)) ^ finalXor;
    }

    String arguments() {
      return "%d, 0x%X, 0x%X, %b, 0x%X, "
          .formatted(width, polynomial, initial, reflected, finalXor);
    }
  }

  private static final long ONES = 0xFFFF_FFFFL;

  /** Takes bytes from 0 to 255, the layout's byte order, and for {@code CRC} its parameters. */
  public long of(int[] bytes, ByteOrder order, Optional<Crc> crc) {
    return switch (this) {
      case SUM8 -> sum(bytes, 1, order);
      case SUM16 -> sum(bytes, 2, order);
      case SUM32 -> sum(bytes, 4, order);
      case XOR8 -> IntStream.of(bytes).reduce(0, (one, other) -> one ^ other);
      case CRC32 -> new Crc(32, 0x04C1_1DB7, ONES, true, ONES).of(bytes);
      case CRC32C -> new Crc(32, 0x1EDC_6F41, ONES, true, ONES).of(bytes);
      case CRC -> crc.orElseThrow().of(bytes);
      case ADLER32 -> {
        long weighted =
            IntStream.range(0, bytes.length)
                .mapToLong(i -> (long) bytes[i] * (bytes.length - i))
                .sum();
        yield (bytes.length + weighted) % 65521 * 65536 + (1 + sum(bytes, 1, order)) % 65521;
      }
      case INTERNET -> {
        long sum = sum(bytes, 2, ByteOrder.BIG_ENDIAN);
        yield 0xFFFF - (sum == 0 ? 0 : (sum - 1) % 0xFFFF + 1);
      }
    };
  }

  private static long sum(int[] bytes, int wordSize, ByteOrder order) {
    IntUnaryOperator place =
        i -> order == ByteOrder.LITTLE_ENDIAN ? i % wordSize : wordSize - 1 - i % wordSize;
    return IntStream.range(0, bytes.length)
        .mapToLong(i -> (long) bytes[i] << (Byte.SIZE * place.applyAsInt(i)))
        .sum();
  }
}
