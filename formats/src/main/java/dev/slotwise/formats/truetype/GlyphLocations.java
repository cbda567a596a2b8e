package dev.slotwise.formats.truetype;

import static dev.slotwise.Endian.BIG_ENDIAN;

import dev.slotwise.Given;
import dev.slotwise.Layout;
import dev.slotwise.Part;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.util.List;

/** The table {@code loca}. A glyph ends where the next starts, so there is one offset more. */
@Layout(size = 0, order = BIG_ENDIAN)
@Unsigned
public interface GlyphLocations {
  /** Whether an offset takes four bytes. */
  @Given
  boolean wide();

  /** How many glyphs there are. */
  @Given
  int numGlyphs();

  /** The offsets in a small font, each divided by two. */
  @Part(count = "numGlyphs + 1", each = "2")
  @When("!wide")
  List<Integer> halfOffsets();

  /** The offsets in a large font. */
  @Part(after = "halfOffsets", count = "numGlyphs + 1", each = "4")
  @When("wide")
  List<Long> offsets();

  /** Returns where a glyph starts in the table {@code glyf}, in bytes. */
  default long offsetOf(int glyph) {
    return wide() ? offsets().get(glyph) : 2L * halfOffsets().get(glyph);
  }
}
