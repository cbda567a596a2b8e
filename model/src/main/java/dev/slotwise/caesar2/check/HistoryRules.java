package dev.slotwise.caesar2.check;

import dev.slotwise.caesar2.save.HistoryOffsets;
import dev.slotwise.caesar2.save.HistoryRow;
import dev.slotwise.caesar2.save.SaveGameReader;
import java.util.List;

/** The rules for the ring of yearly figures. */
final class HistoryRules {
  private static final int ROWS = HistoryOffsets.ROWS_COUNT;

  private HistoryRules() {}

  static void check(SaveGameReader save, Findings inState, Findings inHistory) {
    int end = save.state().historyEndPtr();
    int used = save.state().historyEntries();
    boolean endIsSound = inState.range(Severity.ERROR, "historyEndPtr", end, 0, ROWS - 1);
    boolean countIsSound = inState.range(Severity.ERROR, "historyEntries", used, 0, ROWS);
    // The rows in use are known only if both the write position and the count are valid.
    if (!endIsSound || !countIsSound) {
      return;
    }
    if (used < ROWS && end != used) {
      inState.add(
          Severity.WARNING,
          "historyEndPtr",
          end,
          "normally equals state.historyEntries = " + used + " until the ring is full");
    }
    List<HistoryRow> rows = save.historyByDate();
    for (int age = 0; age < used; age++) {
      Findings inRow = inHistory.in("rows", Math.floorMod(end - used + age, ROWS));
      int year = rows.get(age).year();
      if (age > 0 && year != rows.get(age - 1).year() + 1L) {
        inRow.add(
            Severity.WARNING,
            "year",
            year,
            "is normally one more than the row before, which has " + rows.get(age - 1).year());
      }
      if (age == used - 1 && year != save.state().year()) {
        inRow.add(
            Severity.WARNING,
            "year",
            year,
            "the newest row normally has state.year = " + save.state().year());
      }
    }
  }
}
