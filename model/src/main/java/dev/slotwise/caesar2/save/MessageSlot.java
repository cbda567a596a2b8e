package dev.slotwise.caesar2.save;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Layout;
import dev.slotwise.Slot;

/** A message that waits to be shown. */
@Layout(size = 8, order = LITTLE_ENDIAN)
public interface MessageSlot {
  /** Message number, which is also its text group; 0 = empty; from 120 the emperor's. */
  @Slot(offset = 0, size = 4)
  int msg();

  /** Cell reference on the city or province map, by message; 0 = no place. */
  @Slot(offset = 4, size = 4)
  int param();
}
