package dev.slotwise.formats.truetype;

import static dev.slotwise.Endian.BIG_ENDIAN;

import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;

/** The table {@code hhea}. Lengths are in font units. */
@Layout(size = 36, order = BIG_ENDIAN)
@Gap(offset = 24, size = 8)
@Signed
public interface HorizontalHeader {
  /** The version of this table, which is 1. */
  @Slot(offset = 0, size = 2)
  @Unsigned
  int majorVersion();

  /** The rest of the version, which is 0. */
  @Slot(offset = 2, size = 2)
  @Unsigned
  int minorVersion();

  /** How far a line reaches above its baseline. */
  @Slot(offset = 4, size = 2)
  int ascender();

  /** How far it reaches below, as a negative number. */
  @Slot(offset = 6, size = 2)
  int descender();

  /** The space between two lines. */
  @Slot(offset = 8, size = 2)
  int lineGap();

  /** The width of the widest glyph. */
  @Slot(offset = 10, size = 2)
  @Unsigned
  int advanceWidthMax();

  /** The least space to the left of any glyph. */
  @Slot(offset = 12, size = 2)
  int minLeftSideBearing();

  /** The least space to the right of any glyph. */
  @Slot(offset = 14, size = 2)
  int minRightSideBearing();

  /** The furthest that any glyph reaches to the right. */
  @Slot(offset = 16, size = 2)
  int xMaxExtent();

  /** How far the cursor goes up for each {@link #caretSlopeRun}. */
  @Slot(offset = 18, size = 2)
  int caretSlopeRise();

  /** How far it leans to the right; 0 if it is upright. */
  @Slot(offset = 20, size = 2)
  int caretSlopeRun();

  /** How far to shift a leaning cursor. */
  @Slot(offset = 22, size = 2)
  int caretOffset();

  /** The format of the metrics, which is 0. */
  @Slot(offset = 32, size = 2)
  int metricDataFormat();

  /** How many glyphs have a width of their own in {@code hmtx}. */
  @Slot(offset = 34, size = 2)
  @Unsigned
  int numberOfHMetrics();
}
