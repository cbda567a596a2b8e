package dev.slotwise.caesar2.data;

import dev.slotwise.caesar2.save.History;
import dev.slotwise.caesar2.save.HistoryOffsets;
import dev.slotwise.caesar2.save.HistoryRow;
import dev.slotwise.caesar2.save.SaveGame;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Orders {@code HISTORY.DAT}, which is a {@link History} without the save's write position. */
public final class HistoryOrder {
  private HistoryOrder() {}

  /**
   * The rows that are not all zero, by year. This is a rule of thumb: with the save at hand, {@link
   * SaveGame#historyByDate} gives the game's own order.
   */
  public static List<HistoryRow> byYear(History history) {
    return IntStream.range(0, HistoryOffsets.ROWS_COUNT)
        .mapToObj(history::rows)
        .filter(HistoryOrder::isUsed)
        .sorted(Comparator.comparingInt(HistoryRow::year))
        .toList();
  }

  private static boolean isUsed(HistoryRow row) {
    return (row.population()
            | row.denarii()
            | row.accountPopTax()
            | row.accountIndTax()
            | row.year())
        != 0;
  }
}
