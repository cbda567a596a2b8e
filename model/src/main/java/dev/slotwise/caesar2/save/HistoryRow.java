package dev.slotwise.caesar2.save;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Layout;
import dev.slotwise.Slot;

/** One year's figures, written as the next year begins. */
@Layout(size = 20, order = LITTLE_ENDIAN)
public interface HistoryRow {
  /** Population at the turn of the year. */
  @Slot(offset = 0, size = 4)
  int population();

  /** Treasury after that year's taxes and tribute. */
  @Slot(offset = 4, size = 4)
  int denarii();

  /** Population tax for the year just ended. */
  @Slot(offset = 8, size = 4)
  int accountPopTax();

  /** Industry tax for the year just ended. */
  @Slot(offset = 12, size = 4)
  int accountIndTax();

  /** The year just begun; negative means BC. */
  @Slot(offset = 16, size = 4)
  int year();
}
