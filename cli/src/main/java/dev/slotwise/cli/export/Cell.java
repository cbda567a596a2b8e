package dev.slotwise.cli.export;

import dev.slotwise.processor.schema.Endian;
import dev.slotwise.processor.schema.Layout;
import dev.slotwise.processor.schema.Slot;
import dev.slotwise.processor.schema.StoredInteger;

/**
 * Where an integer, a boolean or an enum's code lies within one element of a slot.
 *
 * @param size the element's bytes
 * @param order little-endian for a single byte, so that cells that read alike are equal
 * @param shift the lowest bit of the value
 */
record Cell(int size, Endian order, int shift, int bits, boolean signed) {
  static Cell of(Layout owner, Slot slot) {
    StoredInteger stored = slot.storedInteger();
    // A code is a Java long, so one that fills 64 bits compares as signed.
    boolean longCode = stored.fillsLong() && slot.enumType().isPresent();
    return new Cell(
        slot.elementSize(),
        slot.elementSize() == 1 ? Endian.LITTLE_ENDIAN : owner.orderOf(slot),
        Long.numberOfTrailingZeros(slot.mask().orElse(1)),
        stored.bits(),
        stored.signed() || longCode);
  }

  boolean isBigEndian() {
    return order == Endian.BIG_ENDIAN;
  }

  /** Returns whether the value takes every bit of the element. */
  boolean isWhole() {
    return bits == size * Byte.SIZE;
  }

  /** Returns whether the element has 1, 2, 4 or 8 bytes. */
  boolean hasMachineSize() {
    return Integer.bitCount(size) == 1;
  }

  /** Returns the bits of the smallest machine integer that holds the value. */
  int machineBits() {
    return Math.max(Byte.SIZE, Integer.highestOneBit(2 * bits - 1));
  }

  /** Returns as many ones as the value has bits. */
  long ones() {
    return -1L >>> (Long.SIZE - bits);
  }

  long mask() {
    return ones() << shift;
  }

  /** Returns the whole element as an unsigned number. */
  Cell container() {
    return new Cell(size, order, 0, size * Byte.SIZE, false);
  }
}
