package dev.slotwise.formats.wad;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Code;
import dev.slotwise.Layout;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import java.util.Set;

/** Something that stands in a level when it starts. */
@Layout(size = 10, order = LITTLE_ENDIAN)
@Signed
public interface Thing {
  /** How far east it stands, in map units. */
  @Slot(offset = 0, size = 2)
  int x();

  /** How far north it stands. */
  @Slot(offset = 2, size = 2)
  int y();

  /** Where it faces, in degrees: 0 is east, and 90 north. */
  @Slot(offset = 4, size = 2)
  int angle();

  /** What it is: 1 is where the first player starts, and 3001 an imp. */
  @Slot(offset = 6, size = 2)
  int type();

  /** In which games it appears. */
  @Slot(offset = 8, size = 2)
  Set<Flag> flags();

  /** The options of a thing. */
  enum Flag {
    /** There at skills 1 and 2. */
    @Code(0x01)
    EASY,
    /** There at skill 3. */
    @Code(0x02)
    MEDIUM,
    /** There at skills 4 and 5. */
    @Code(0x04)
    HARD,
    /** Waits until it sees a player, whatever it hears. */
    @Code(0x08)
    AMBUSH,
    @Code(0x10)
    MULTIPLAYER_ONLY
  }
}
