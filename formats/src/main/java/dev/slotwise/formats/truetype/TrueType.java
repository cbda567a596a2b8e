package dev.slotwise.formats.truetype;

import static dev.slotwise.Endian.BIG_ENDIAN;

import dev.slotwise.Code;
import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.util.List;
import java.util.Optional;

/** A font: a directory of tables, and a reading of the most important ones. */
@Layout(size = 12, order = BIG_ENDIAN)
@Unsigned
public interface TrueType {
  /** How the glyphs are drawn. */
  @Slot(offset = 0, size = 4)
  @Hex
  Outlines outlines();

  /** How many tables there are. */
  @Slot(offset = 4, size = 2)
  int numTables();

  /** For a binary search: 16 times the largest power of two within the number of tables. */
  @Slot(offset = 6, size = 2)
  int searchRange();

  /** The exponent of that power. */
  @Slot(offset = 8, size = 2)
  int entrySelector();

  /** The bytes of the directory beyond the search range. */
  @Slot(offset = 10, size = 2)
  int rangeShift();

  /** The directory, sorted by tag. */
  @Part(count = "numTables")
  List<? extends Table> tables();

  /** Facts about the whole font. */
  @Part(in = "first(tables, it.tag == 'head').data")
  FontHeader head();

  /** How many glyphs there are, and what drawing them needs. */
  @Part(in = "first(tables, it.tag == 'maxp').data")
  MaximumProfile maxp();

  /** The measures of a horizontal line. */
  @Part(in = "first(tables, it.tag == 'hhea').data")
  HorizontalHeader hhea();

  /** The width of each glyph. Those past the end of the list are as wide as its last. */
  @Part(in = "first(tables, it.tag == 'hmtx').data", count = "hhea.numberOfHMetrics")
  List<? extends HorizontalMetric> hmtx();

  /** The font's names and notices. */
  @Part(in = "first(tables, it.tag == 'name').data")
  NameTable name();

  /** The maps from characters to glyphs. */
  @Part(in = "first(tables, it.tag == 'cmap').data")
  CharacterMaps cmap();

  /** Where each glyph lies in the table {@code glyf}. A font with CFF outlines has neither. */
  @Part(
      in = "first(tables, it.tag == 'loca').data",
      with = {"wide = head.longOffsets", "numGlyphs = maxp.numGlyphs"})
  @When("has(first(tables, it.tag == 'loca'))")
  Optional<? extends GlyphLocations> loca();

  /** The kinds of font. */
  enum Outlines {
    /** Quadratic curves. Apple also marks them with the letters {@code true}. */
    @Code(0x0001_0000)
    @Code(0x7472_7565)
    TRUETYPE,
    /** The cubic curves of PostScript, marked {@code OTTO}. */
    @Code(0x4F54_544F)
    CFF
  }
}
