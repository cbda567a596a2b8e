package dev.slotwise.formats.truetype;

import static dev.slotwise.Endian.BIG_ENDIAN;

import dev.slotwise.Layout;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.nio.ByteBuffer;
import java.util.List;

/** The table {@code name}. */
@Layout(size = 6, order = BIG_ENDIAN)
@Unsigned
public interface NameTable {
  /** 0, or 1 if language tags follow the records. */
  @Slot(offset = 0, size = 2)
  int version();

  /** How many records there are. */
  @Slot(offset = 2, size = 2)
  int count();

  /** Where the text starts in this table. */
  @Slot(offset = 4, size = 2)
  int storageOffset();

  /** A record for each name, in each language and for each platform. */
  @Part(count = "count")
  List<? extends NameRecord> records();

  /** The rest of the table, which the records point into. */
  @Part(after = "records")
  ByteBuffer storage();
}
