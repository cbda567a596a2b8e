package dev.slotwise.caesar2.save;

import dev.slotwise.Count;
import dev.slotwise.Layout;
import dev.slotwise.Slot;

/**
 * The yearly figures behind the game's graphs. {@link SaveGame#historyByDate} puts them in order.
 */
@Layout(size = 4_000)
public interface History {
  /** The ring as it is stored, unused rows included. */
  @Slot(offset = 0, size = 4_000)
  @Count(200)
  HistoryRow rows(int index);
}
