package dev.slotwise.formats.bmp;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Layout;
import dev.slotwise.Range;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;

/** {@code BITMAPCOREHEADER}, after its size. */
@Layout(size = 8, order = LITTLE_ENDIAN)
@Unsigned
public interface CoreHeader {
  /** The width, in pixels. */
  @Slot(offset = 0, size = 2)
  int width();

  /** The height, in pixels. */
  @Slot(offset = 2, size = 2)
  int height();

  /** The number of colour planes, which is 1. */
  @Slot(offset = 4, size = 2)
  @Range(min = 1, max = 1)
  int planes();

  /** The bits in a pixel: 1, 4, 8 or 24. */
  @Slot(offset = 6, size = 2)
  @Range(min = 1, max = 24)
  int bitsPerPixel();
}
