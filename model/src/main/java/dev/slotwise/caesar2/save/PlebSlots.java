package dev.slotwise.caesar2.save;

import dev.slotwise.Count;
import dev.slotwise.Slot;

/** The plebs, who build and maintain the city. The recovered source calls them slaves. */
public interface PlebSlots {
  /** Pleb workforce. */
  @Slot(offset = 207_436, size = 4)
  int slaves();

  /** Change in the pleb workforce last month. */
  @Slot(offset = 207_440, size = 4)
  int slavePopulationChange();

  /** Denarii spent each month on pleb welfare. */
  @Slot(offset = 207_444, size = 4)
  int slaveWelfareBill();

  /** Pleb workforce expected next month. */
  @Slot(offset = 207_448, size = 4)
  int slavePopulationEstimate();

  /** Plebs assigned to each duty and needed for it, by {@link PlebDuty#index}. */
  @Slot(offset = 207_452, size = 64)
  @Count(8)
  SlaveRequirement slaveRequirements(int duty);

  /** Small random number drawn afresh every month. */
  @Slot(offset = 207_516, size = 4)
  int slaveRandom();
}
