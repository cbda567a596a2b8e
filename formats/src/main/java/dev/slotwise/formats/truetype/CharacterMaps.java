package dev.slotwise.formats.truetype;

import static dev.slotwise.Endian.BIG_ENDIAN;

import dev.slotwise.Layout;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.nio.ByteBuffer;
import java.util.List;

/** The table {@code cmap}: an index of maps, which themselves stay bytes. */
@Layout(size = 4, order = BIG_ENDIAN)
@Unsigned
public interface CharacterMaps {
  /** The version of this table, which is 0. */
  @Slot(offset = 0, size = 2)
  int version();

  /** How many records there are. */
  @Slot(offset = 2, size = 2)
  int numTables();

  /** A record for each encoding. */
  @Part(count = "numTables")
  List<? extends EncodingRecord> encodings();

  /** The rest of the table, which the records point into. */
  @Part(after = "encodings")
  ByteBuffer subtables();
}
