package dev.slotwise.formats.png;

import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;

/** An entry of the palette. */
@Layout(size = 3)
@Unsigned
public interface Colour {
  /** The amount of red, from 0 to 255. */
  @Slot(offset = 0, size = 1)
  int red();

  /** The amount of green, from 0 to 255. */
  @Slot(offset = 1, size = 1)
  int green();

  /** The amount of blue, from 0 to 255. */
  @Slot(offset = 2, size = 1)
  int blue();
}
