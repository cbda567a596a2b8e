package dev.slotwise.formats.truetype;

import static dev.slotwise.Endian.BIG_ENDIAN;

import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;

/** The rest of {@code maxp} in a font with TrueType outlines: the most that any glyph needs. */
@Layout(size = 26, order = BIG_ENDIAN)
@Unsigned
public interface GlyphLimits {
  /** Points in a simple glyph. */
  @Slot(offset = 0, size = 2)
  int maxPoints();

  /** Contours in a simple glyph. */
  @Slot(offset = 2, size = 2)
  int maxContours();

  /** Points in a glyph that is made of others. */
  @Slot(offset = 4, size = 2)
  int maxCompositePoints();

  /** Contours in such a glyph. */
  @Slot(offset = 6, size = 2)
  int maxCompositeContours();

  /** 2 if hints use the twilight zone, or else 1. */
  @Slot(offset = 8, size = 2)
  int maxZones();

  /** Points in that zone. */
  @Slot(offset = 10, size = 2)
  int maxTwilightPoints();

  /** Places in which hints store values. */
  @Slot(offset = 12, size = 2)
  int maxStorage();

  /** Functions that hints define. */
  @Slot(offset = 14, size = 2)
  int maxFunctionDefs();

  /** Instructions that hints define. */
  @Slot(offset = 16, size = 2)
  int maxInstructionDefs();

  /** Values on the stack. */
  @Slot(offset = 18, size = 2)
  int maxStackElements();

  /** Bytes of hints in one glyph. */
  @Slot(offset = 20, size = 2)
  int maxSizeOfInstructions();

  /** Glyphs that one glyph is directly made of. */
  @Slot(offset = 22, size = 2)
  int maxComponentElements();

  /** Levels of glyphs within glyphs. */
  @Slot(offset = 24, size = 2)
  int maxComponentDepth();
}
