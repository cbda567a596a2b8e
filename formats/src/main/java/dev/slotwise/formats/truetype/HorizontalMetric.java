package dev.slotwise.formats.truetype;

import static dev.slotwise.Endian.BIG_ENDIAN;

import dev.slotwise.Layout;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;

/** An entry of the table {@code hmtx}, in font units. */
@Layout(size = 4, order = BIG_ENDIAN)
public interface HorizontalMetric {
  /** How far the pen moves on after the glyph. */
  @Slot(offset = 0, size = 2)
  @Unsigned
  int advanceWidth();

  /** The space between the pen and the glyph's left edge. */
  @Slot(offset = 2, size = 2)
  @Signed
  int leftSideBearing();
}
