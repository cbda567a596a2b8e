package dev.slotwise.formats.wad;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Code;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Part;
import dev.slotwise.Range;
import dev.slotwise.Slot;
import java.util.List;

/**
 * An archive of named lumps. A level is an empty lump such as {@code E1M1}, and the ten after it.
 */
@Layout(size = 12, order = LITTLE_ENDIAN)
@Magic(offset = 1, text = "WAD")
public interface Wad {
  /** Whether it is a whole game. */
  @Slot(offset = 0, size = 1)
  Kind kind();

  /** How many lumps there are. */
  @Slot(offset = 4, size = 4)
  @Range(min = 0)
  int lumpCount();

  /** Where the list of lumps starts in the file. */
  @Slot(offset = 8, size = 4)
  int directory();

  /** The lumps. Names may repeat, as they do in every level. */
  @Part(at = "directory", count = "lumpCount")
  List<? extends Lump> lumps();

  /** The letter before {@code WAD}. */
  enum Kind {
    /** A whole game. */
    @Code('I')
    IWAD,
    /** A patch, whose lumps replace those of the game. */
    @Code('P')
    PWAD
  }
}
