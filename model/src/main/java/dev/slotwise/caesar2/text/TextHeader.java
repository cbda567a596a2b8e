package dev.slotwise.caesar2.text;

import dev.slotwise.Count;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Slot;

/** The start of {@code C2.ENG}. The table of offsets goes on past it, up to group 1's text. */
@Layout(size = 16)
@Magic(offset = 0, text = "Textfile")
public interface TextHeader {
  /** Entry 0, which has no group, and entry 1, whose offset tells the length of the table. */
  @Slot(offset = 8, size = 8)
  @Count(2)
  GroupEntry entries(int group);
}
