package dev.slotwise.caesar2.data;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Layout;
import dev.slotwise.Slot;

/** What a building does to the value of the land around it. */
@Layout(size = 8, order = LITTLE_ENDIAN)
public interface LandValueEffect {
  /** Land value added; may be negative. */
  @Slot(offset = 0, size = 4)
  int delta();

  /** Reach in cells. */
  @Slot(offset = 4, size = 4)
  int radius();
}
