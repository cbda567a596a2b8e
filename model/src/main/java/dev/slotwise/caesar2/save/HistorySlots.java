package dev.slotwise.caesar2.save;

import dev.slotwise.Slot;

/** Where the ring of {@link History} rows stands. {@link SaveGame#historyByDate} follows it. */
public interface HistorySlots {
  /** History row to be written next, 0 to 199. */
  @Slot(offset = 219_780, size = 4)
  int historyEndPtr();

  /** Always 0; never advanced, so no guide to the oldest row. */
  @Slot(offset = 219_784, size = 4)
  int historyStartPtr();

  /** History rows in use, 0 to 200. */
  @Slot(offset = 219_788, size = 4)
  int historyEntries();
}
