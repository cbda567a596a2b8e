package dev.slotwise.formats.wad;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Layout;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;

/** An area with one floor and one ceiling. */
@Layout(size = 26, order = LITTLE_ENDIAN)
@Signed
public interface Sector {
  /** The height of the floor, in map units. */
  @Slot(offset = 0, size = 2)
  int floorHeight();

  /** The height of the ceiling. */
  @Slot(offset = 2, size = 2)
  int ceilingHeight();

  /** The lump that covers the floor. */
  @Slot(offset = 4, size = 8)
  @Text(charset = "US-ASCII")
  String floorTexture();

  /** The lump that covers the ceiling; {@code F_SKY1} opens it to the sky. */
  @Slot(offset = 12, size = 8)
  @Text(charset = "US-ASCII")
  String ceilingTexture();

  /** How bright it is, from 0 for dark to 255. */
  @Slot(offset = 20, size = 2)
  int light();

  /** What it does, or 0: 9 counts as a secret. */
  @Slot(offset = 22, size = 2)
  @Unsigned
  int special();

  /** The number by which lines act on it. */
  @Slot(offset = 24, size = 2)
  @Unsigned
  int tag();
}
