package dev.slotwise.formats.truetype;

import static dev.slotwise.Endian.BIG_ENDIAN;

import dev.slotwise.Given;
import dev.slotwise.Layout;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Optional;

/** Points to the map for one encoding. Several records may share a map. */
@Layout(size = 8, order = BIG_ENDIAN)
@Unsigned
public interface EncodingRecord {
  /** The table that it is a record of. */
  @Given
  CharacterMaps table();

  /** The system that it is meant for. */
  @Slot(offset = 0, size = 2)
  Optional<Platform> platform();

  /** The encoding, as that system numbers them: on Windows, 10 is all of Unicode. */
  @Slot(offset = 2, size = 2)
  int encodingId();

  /** Where the map starts in the table. */
  @Slot(offset = 4, size = 4)
  long offset();

  /** How the map is stored: 4 has ranges of 16 bits, and 12 ranges of 32. */
  @Part(in = "table", at = "offset", size = "2")
  int format();
}
