package dev.slotwise.formats.truetype;

import static dev.slotwise.Endian.BIG_ENDIAN;

import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.util.Optional;

/** The table {@code maxp}. */
@Layout(size = 6, order = BIG_ENDIAN)
@Unsigned
public interface MaximumProfile {
  /** 0x10000 with TrueType outlines, and 0x5000 with those of CFF. */
  @Slot(offset = 0, size = 4)
  @Hex
  long version();

  /** How many glyphs there are. */
  @Slot(offset = 4, size = 2)
  int numGlyphs();

  /** What a rasteriser must make room for. */
  @Part
  @When("version == 0x10000")
  Optional<? extends GlyphLimits> limits();
}
