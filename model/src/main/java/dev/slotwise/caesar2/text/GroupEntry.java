package dev.slotwise.caesar2.text;

import dev.slotwise.Endian;
import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;

/** An entry in the table of {@code C2.ENG}. The game reads three of its four bytes. */
@Layout(size = 4, order = Endian.LITTLE_ENDIAN)
@Gap(offset = 3, size = 1)
public interface GroupEntry {
  /**
   * Where the group's first string lies, from the start of the file. Aliases have equal offsets.
   */
  @Slot(offset = 0, size = 3)
  @Unsigned
  int textOffset();
}
