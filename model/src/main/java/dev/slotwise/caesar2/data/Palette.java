package dev.slotwise.caesar2.data;

import dev.slotwise.Count;
import dev.slotwise.Layout;
import dev.slotwise.Slot;

/**
 * A {@code *.256} file. A picture usually takes the palette of the same base name; city tiles share
 * {@code CITYFIXT.256}.
 */
@Layout(size = 768)
public interface Palette {
  /** One colour for each pixel value. */
  @Slot(offset = 0, size = 768)
  @Count(256)
  PaletteColour colours(int pixel);
}
