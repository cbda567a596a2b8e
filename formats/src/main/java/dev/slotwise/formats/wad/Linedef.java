package dev.slotwise.formats.wad;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Code;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Set;

/** A line of the map. */
@Layout(size = 14, order = LITTLE_ENDIAN)
@Unsigned
public interface Linedef {
  /** The index of the vertex where it starts. */
  @Slot(offset = 0, size = 2)
  int from();

  /** The index of the vertex where it ends. */
  @Slot(offset = 2, size = 2)
  int to();

  /** What it blocks, and how it is drawn. */
  @Slot(offset = 4, size = 2)
  Set<Flag> flags();

  /** What using or crossing it does, or 0: 1 opens a door. */
  @Slot(offset = 6, size = 2)
  int special();

  /** The tag of the sectors that this acts on. */
  @Slot(offset = 8, size = 2)
  int tag();

  /** The index of the sidedef on its right. */
  @Slot(offset = 10, size = 2)
  int front();

  /** The index of the sidedef on its left, or 65535 for none. */
  @Slot(offset = 12, size = 2)
  int back();

  /** The options of a line. */
  enum Flag {
    @Code(0x001)
    IMPASSABLE,
    @Code(0x002)
    BLOCKS_MONSTERS,
    @Code(0x004)
    TWO_SIDED,
    @Code(0x008)
    UPPER_UNPEGGED,
    @Code(0x010)
    LOWER_UNPEGGED,
    @Code(0x020)
    SECRET,
    @Code(0x040)
    BLOCKS_SOUND,
    @Code(0x080)
    NEVER_ON_MAP,
    @Code(0x100)
    ALWAYS_ON_MAP
  }
}
