package dev.slotwise.generated;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Layout;
import dev.slotwise.Slot;

/** A small layout for tests of whole views. Its odd size leaves {@code fee} unaligned. */
@Layout(size = 5, order = LITTLE_ENDIAN)
interface Toll {
  @Slot(offset = 0, size = 1)
  byte gate();

  /** What a cart pays, in denarii. */
  @Slot(offset = 1, size = 4)
  int fee();
}
