package dev.slotwise.formats.truetype;

import static dev.slotwise.Endian.BIG_ENDIAN;
import static dev.slotwise.Pad.SPACE;

import dev.slotwise.Checksum;
import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;
import java.nio.ByteBuffer;

/** An entry of the directory, and the table that it points to. */
@Layout(size = 16, order = BIG_ENDIAN)
@Unsigned
public interface Table {
  /** The table's name. */
  @Slot(offset = 0, size = 4)
  @Text(charset = "US-ASCII", pad = SPACE)
  String tag();

  /** The sum of the table's words. That of {@code head} leaves out the adjustment at byte 8. */
  @Slot(offset = 4, size = 4)
  @Checksum(
      "sum32(data) - (tag == 'head' ? sum32(offset - start() + 8, offset - start() + 12) : 0)")
  @Hex
  long checksum();

  /** Where the table starts in the file. */
  @Slot(offset = 8, size = 4)
  long offset();

  /** The bytes of the table. */
  @Slot(offset = 12, size = 4)
  long length();

  /** The table. */
  @Part(at = "offset", size = "length")
  ByteBuffer data();

  /** The zeros up to a multiple of four bytes, which the last table may lack. */
  @Part(at = "end(data)", size = "min(align(length, 4) - length, rest())")
  ByteBuffer padding();
}
