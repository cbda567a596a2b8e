package dev.slotwise.formats.png;

import static dev.slotwise.Endian.BIG_ENDIAN;

import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;

/** The data of the {@code pHYs} chunk. */
@Layout(size = 9, order = BIG_ENDIAN)
@Unsigned
public interface Resolution {
  /** The pixels in one unit, from left to right. */
  @Slot(offset = 0, size = 4)
  long pixelsAcross();

  /** The pixels in one unit, from top to bottom. */
  @Slot(offset = 4, size = 4)
  long pixelsDown();

  /** Whether the unit is the metre. If not, the two numbers give only the shape of a pixel. */
  @Slot(offset = 8, size = 1)
  boolean perMetre();
}
