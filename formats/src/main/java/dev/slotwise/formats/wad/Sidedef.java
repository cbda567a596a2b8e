package dev.slotwise.formats.wad;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Layout;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;

/** One face of a line. A texture named {@code -} is none. */
@Layout(size = 30, order = LITTLE_ENDIAN)
@Signed
public interface Sidedef {
  /** How far the textures are shifted along the line. */
  @Slot(offset = 0, size = 2)
  int xOffset();

  /** How far they are shifted in height. */
  @Slot(offset = 2, size = 2)
  int yOffset();

  /** The texture above a lower ceiling next door. */
  @Slot(offset = 4, size = 8)
  @Text(charset = "US-ASCII")
  String upperTexture();

  /** The texture below a higher floor next door. */
  @Slot(offset = 12, size = 8)
  @Text(charset = "US-ASCII")
  String lowerTexture();

  /** The texture of a solid wall, or of what hangs in an opening. */
  @Slot(offset = 20, size = 8)
  @Text(charset = "US-ASCII")
  String middleTexture();

  /** The index of the sector that it faces. */
  @Slot(offset = 28, size = 2)
  @Unsigned
  int sector();
}
