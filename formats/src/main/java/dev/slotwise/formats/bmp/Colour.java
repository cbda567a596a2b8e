package dev.slotwise.formats.bmp;

import dev.slotwise.Hex;
import dev.slotwise.Overlay;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;

/** The three bytes that a {@link Pixel} and a {@link PaletteEntry} both inherit. */
@Unsigned
public interface Colour {
  /** The amount of blue, from 0 to 255. */
  @Slot(offset = 0, size = 1)
  int blue();

  /** The amount of green, from 0 to 255. */
  @Slot(offset = 1, size = 1)
  int green();

  /** The amount of red, from 0 to 255. */
  @Slot(offset = 2, size = 1)
  int red();

  /** The same three bytes as one number, {@code 0xRRGGBB}. */
  @Slot(offset = 0, size = 3)
  @Overlay
  @Hex
  int rgb();
}
