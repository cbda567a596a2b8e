package dev.slotwise.formats.truetype;

import static dev.slotwise.Endian.BIG_ENDIAN;

import dev.slotwise.Checksum;
import dev.slotwise.Code;
import dev.slotwise.Given;
import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Range;
import dev.slotwise.Scale;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import dev.slotwise.Time;
import dev.slotwise.Unsigned;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;

/** The table {@code head}. Lengths are in font units. */
@Layout(size = 54, order = BIG_ENDIAN)
@Magic(
    offset = 12,
    bytes = {0x5F, 0x0F, 0x3C, 0xF5})
@Unsigned
public interface FontHeader {
  /** The font that this describes. */
  @Given
  TrueType font();

  /** The version of this table, which is 1. */
  @Slot(offset = 0, size = 2)
  int majorVersion();

  /** The rest of the version, which is 0. */
  @Slot(offset = 2, size = 2)
  int minorVersion();

  /** The version of the font, as its maker counts. */
  @Slot(offset = 4, size = 4)
  @Signed
  @Scale(factor = 1.0 / 65536)
  double fontRevision();

  /** What makes the words of the whole file add up to 0xB1B0AFBA. */
  @Slot(offset = 8, size = 4)
  @Checksum("0xB1B0AFBA - sum32(start(font) - start(), fileSize() - start())")
  @Hex
  long checksumAdjustment();

  /** Promises to the rasteriser, such as 1 for a baseline at y = 0. */
  @Slot(offset = 16, size = 2)
  @Hex
  int flags();

  /** The font units in the font's nominal size. */
  @Slot(offset = 18, size = 2)
  @Range(min = 16, max = 16_384)
  int unitsPerEm();

  /** When the font was made. */
  @Slot(offset = 20, size = 8)
  @Time(epoch = "1904-01-01")
  Optional<Instant> created();

  /** When it last changed. */
  @Slot(offset = 28, size = 8)
  @Time(epoch = "1904-01-01")
  Optional<Instant> modified();

  /** The left edge of the box around all glyphs. */
  @Slot(offset = 36, size = 2)
  @Signed
  int xMin();

  /** Its bottom edge. */
  @Slot(offset = 38, size = 2)
  @Signed
  int yMin();

  /** Its right edge. */
  @Slot(offset = 40, size = 2)
  @Signed
  int xMax();

  /** Its top edge. */
  @Slot(offset = 42, size = 2)
  @Signed
  int yMax();

  /** How the font differs from the regular one of its family. */
  @Slot(offset = 44, size = 2)
  Set<Style> macStyle();

  /** The smallest size that can be read, in pixels. */
  @Slot(offset = 46, size = 2)
  int lowestRecPpem();

  /** The direction of writing. It is no longer used, and should be 2. */
  @Slot(offset = 48, size = 2)
  @Signed
  int fontDirectionHint();

  /** Whether the offsets in {@code loca} take four bytes: {@code indexToLocFormat}. */
  @Slot(offset = 50, size = 2)
  boolean longOffsets();

  /** The format of the glyphs, which is 0. */
  @Slot(offset = 52, size = 2)
  int glyphDataFormat();

  /** The styles of the classic Macintosh. */
  enum Style {
    @Code(0x01)
    BOLD,
    @Code(0x02)
    ITALIC,
    @Code(0x04)
    UNDERLINE,
    @Code(0x08)
    OUTLINE,
    @Code(0x10)
    SHADOW,
    @Code(0x20)
    CONDENSED,
    @Code(0x40)
    EXTENDED
  }
}
