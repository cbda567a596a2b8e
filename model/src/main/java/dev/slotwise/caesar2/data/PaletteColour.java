package dev.slotwise.caesar2.data;

import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;

/** A colour as VGA takes it, with six bits to a channel. */
@Layout(size = 3)
public interface PaletteColour {
  /** Red, 0 to 63. */
  @Slot(offset = 0, size = 1)
  @Unsigned
  int red();

  /** Green, 0 to 63. */
  @Slot(offset = 1, size = 1)
  @Unsigned
  int green();

  /** Blue, 0 to 63. */
  @Slot(offset = 2, size = 1)
  @Unsigned
  int blue();

  /** The colour as {@code 0xRRGGBB}, with 63 widened to 255. Bits above the sixth are left out. */
  default int rgb() {
    return (widen(red()) << 16) | (widen(green()) << 8) | widen(blue());
  }

  private static int widen(int channel) {
    int level = channel & 0x3F;
    return (level << 2) | (level >> 4);
  }
}
