package dev.slotwise.inspect.value;

import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.StoredBits;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Optional;

/** The integer in some bytes, once its encoding is undone. Scales and times count on from it. */
public record StoredNumber(Slot slot, StoredBits bits) {
  /** Returns the number, or empty if the bytes are none in the slot's encoding. */
  public Optional<BigInteger> read(ByteBuffer element) {
    if (slot.traits().encoding().isEmpty()) {
      return Optional.of(widen(bits.read(element)));
    }
    Encoding encoding = slot.traits().encoding().get();
    return switch (encoding) {
      case BCD, SEVEN_BITS -> fromDigits(bits.read(element), encoding);
      case OCTAL_TEXT, DECIMAL_TEXT -> new NumberText(encoding).read(element);
      case SIGN_MAGNITUDE -> {
        BigInteger stored = widen(bits.read(element));
        int sign = bits.bits() - 1;
        yield Optional.of(stored.testBit(sign) ? stored.clearBit(sign).negate() : stored);
      }
      case SWAPPED_WORDS -> Optional.of(cut(swapWords(bits.read(element))));
      case HALF_FLOAT, DOS_TIME -> Optional.of(widen(bits.read(element)));
    };
  }

  /** Returns a number cut to what the slot can store, as a checksum is. */
  public BigInteger cut(long number) {
    Bounds storable = Bounds.storable(slot);
    BigInteger values = storable.max().subtract(storable.min()).add(BigInteger.ONE);
    return BigInteger.valueOf(number).subtract(storable.min()).mod(values).add(storable.min());
  }

  /** Returns what is read from bytes that are no number. */
  public Value.None none() {
    return new Value.None("the bytes are no number in " + slot.traits().encoding().orElseThrow());
  }

  /** Stores a number that {@link Bounds#storable} contains. One that is held keeps its spelling. */
  void write(ByteBuffer element, BigInteger number) {
    if (read(element).equals(Optional.of(number))) {
      return;
    }
    if (slot.isNumberInText()) {
      new NumberText(slot.traits().encoding().orElseThrow()).write(element, number);
    } else {
      bits.write(element, encode(number));
    }
  }

  private long encode(BigInteger number) {
    long plain = number.longValue();
    return slot.traits()
        .encoding()
        .map(
            encoding ->
                switch (encoding) {
                  case BCD, SEVEN_BITS -> toDigits(plain, encoding);
                  case SIGN_MAGNITUDE -> plain < 0 ? -plain | (1L << (bits.bits() - 1)) : plain;
                  case SWAPPED_WORDS -> swapWords(plain);
                  case HALF_FLOAT, DOS_TIME, OCTAL_TEXT, DECIMAL_TEXT -> plain;
                })
        .orElse(plain);
  }

  private BigInteger widen(long stored) {
    return stored >= 0 || bits.signed()
        ? BigInteger.valueOf(stored)
        : new BigInteger(Long.toUnsignedString(stored));
  }

  private long swapWords(long stored) {
    long swapped = 0;
    for (int shift = 0; shift < bits.bits(); shift += Short.SIZE) {
      swapped = (swapped << Short.SIZE) | ((stored >>> shift) & 0xFFFF);
    }
    return swapped;
  }

  private static Optional<BigInteger> fromDigits(long stored, Encoding encoding) {
    long number = 0;
    for (int shift = Long.SIZE - encoding.digitBits(); shift >= 0; shift -= encoding.digitBits()) {
      long digit = (stored >>> shift) & ((1 << encoding.digitBits()) - 1);
      if (digit >= encoding.radix()) {
        return Optional.empty();
      }
      number = number * encoding.radix() + digit;
    }
    return Optional.of(BigInteger.valueOf(number));
  }

  private static long toDigits(long number, Encoding encoding) {
    return number == 0
        ? 0
        : (toDigits(number / encoding.radix(), encoding) << encoding.digitBits())
            | (number % encoding.radix());
  }
}
