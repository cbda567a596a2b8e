package dev.slotwise.formats.tar;

import static dev.slotwise.Encoding.OCTAL_TEXT;

import dev.slotwise.Count;
import dev.slotwise.Encoded;
import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import java.util.OptionalLong;

/** A further block of the map that says where the data of a sparse file belongs. */
@Layout(size = 512)
@Gap(offset = 505, size = 7)
public interface SparseBlock {
  /** For each run of data, its offset in the file (0) and its length (1). */
  @Slot(offset = 0, size = 504)
  @Count({21, 2})
  @Encoded(OCTAL_TEXT)
  OptionalLong runs(int run, int number);

  /** Whether another such block follows. */
  @Slot(offset = 504, size = 1)
  boolean continues();
}
