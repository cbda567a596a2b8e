package dev.slotwise.schema;

import java.nio.ByteBuffer;

/**
 * Where a number lies within one element of a slot: under a mask, in an integer of 1 to 8 bytes.
 * The methods that take a buffer expect that element at index 0.
 *
 * @param order always little-endian for a single byte, so that two records for the same bits are
 *     equal
 */
public record StoredBits(int size, Endian order, long mask, boolean signed) {
  public StoredBits {
    order = size == 1 ? Endian.LITTLE_ENDIAN : order;
  }

  /** Returns all the bits of an unsigned integer. */
  public static StoredBits whole(int size, Endian order) {
    return new StoredBits(size, order, -1L >>> (Long.SIZE - size * Byte.SIZE), false);
  }

  /** Returns the whole element, as an unsigned number. */
  public StoredBits container() {
    return whole(size, order);
  }

  /** Returns other bits of the same element, as an unsigned number. */
  public StoredBits under(long otherMask) {
    return new StoredBits(size, order, otherMask, false);
  }

  /** Returns the same bits as a signed number. */
  public StoredBits asSigned() {
    return new StoredBits(size, order, mask, true);
  }

  /** Returns the number of bits. */
  public int bits() {
    return Long.bitCount(mask);
  }

  /** Returns the number's lowest bit within the element. */
  public int shift() {
    return Long.numberOfTrailingZeros(mask);
  }

  public IntegerWidth width() {
    return new IntegerWidth(bits(), signed);
  }

  public boolean isBigEndian() {
    return order == Endian.BIG_ENDIAN;
  }

  /** Returns whether the number takes every bit of the element. */
  public boolean isWhole() {
    return bits() == size * Byte.SIZE;
  }

  /** Returns whether the element has 1, 2, 4 or 8 bytes. */
  public boolean hasMachineSize() {
    return Integer.bitCount(size) == 1;
  }

  /** Returns the bits of the smallest machine integer that holds the number. */
  public int machineBits() {
    return Math.max(Byte.SIZE, Integer.highestOneBit(2 * bits() - 1));
  }

  /** Returns as many ones as the number has bits. */
  public long ones() {
    return mask >>> shift();
  }

  /** Returns the part of the mask that lies in one of the element's bytes. */
  public int maskOfByte(int index) {
    return (int) (mask >>> shiftOf(index)) & 0xFF;
  }

  /** Returns the number. An unsigned one of 2^63 or more comes back as a negative {@code long}. */
  public long read(ByteBuffer element) {
    int above = Long.numberOfLeadingZeros(mask);
    long top = readElement(element) << above;
    return signed ? top >> (above + shift()) : top >>> (above + shift());
  }

  /** Stores the low bits of a value, and keeps the element's other bits. */
  public void write(ByteBuffer element, long value) {
    long raw = (readElement(element) & ~mask) | ((value << shift()) & mask);
    for (int i = 0; i < size; i++) {
      element.put(i, (byte) (raw >>> shiftOf(i)));
    }
  }

  private long readElement(ByteBuffer element) {
    long raw = 0;
    for (int i = 0; i < size; i++) {
      raw |= Byte.toUnsignedLong(element.get(i)) << shiftOf(i);
    }
    return raw;
  }

  private int shiftOf(int index) {
    return Byte.SIZE * (isBigEndian() ? size - 1 - index : index);
  }
}
