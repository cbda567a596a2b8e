package dev.slotwise.cli.value;

import dev.slotwise.processor.schema.Endian;
import dev.slotwise.processor.schema.Layout;
import dev.slotwise.processor.schema.Slot;
import dev.slotwise.processor.schema.StoredInteger;
import java.nio.ByteBuffer;

/** The bits under a mask in an integer of one to eight bytes. */
public record StoredBits(int size, Endian order, long mask, boolean signed) {
  public static StoredBits of(Layout owner, Slot slot) {
    return new StoredBits(
        slot.elementSize(),
        owner.orderOf(slot),
        slot.mask().orElse(allBits(slot.elementSize())),
        slot.storedInteger().signed());
  }

  public static long allBits(int size) {
    return -1L >>> (Long.SIZE - size * Byte.SIZE);
  }

  public StoredInteger range() {
    return new StoredInteger(Long.bitCount(mask), signed);
  }

  /** Returns the whole integer, unsigned. */
  public long raw(ByteBuffer element) {
    long raw = 0;
    for (int i = 0; i < size; i++) {
      raw |= Byte.toUnsignedLong(element.get(i)) << shiftOf(i);
    }
    return raw;
  }

  public long read(ByteBuffer element) {
    int above = Long.numberOfLeadingZeros(mask);
    int outside = above + Long.numberOfTrailingZeros(mask);
    long top = raw(element) << above;
    return signed ? top >> outside : top >>> outside;
  }

  void write(ByteBuffer element, long value) {
    long raw = (raw(element) & ~mask) | ((value << Long.numberOfTrailingZeros(mask)) & mask);
    for (int i = 0; i < size; i++) {
      element.put(i, (byte) (raw >>> shiftOf(i)));
    }
  }

  /** Returns the part of the mask that lies in one of the element's bytes. */
  public int maskOfByte(int index) {
    return (int) (mask >>> shiftOf(index)) & 0xFF;
  }

  public String format(long value) {
    return signed ? Long.toString(value) : Long.toUnsignedString(value);
  }

  private int shiftOf(int index) {
    return Byte.SIZE * (order == Endian.LITTLE_ENDIAN ? index : size - 1 - index);
  }
}
