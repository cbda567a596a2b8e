package dev.slotwise.caesar2.save;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Count;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;

/** A cohort's marching orders: up to 10 legs of up to 16 points. */
@Layout(size = 346, order = LITTLE_ENDIAN)
@Unsigned
public interface ArmyRoute {
  /** Legs in use, 0 to 10. */
  @Slot(offset = 0, size = 4)
  int rowCount();

  /** Leg from which the cohort goes after {@link #targetArmy}. */
  @Slot(offset = 4, size = 4)
  int chaseRow();

  /** Index of the army to chase, 0 = none; the low 16 bits count. */
  @Slot(offset = 8, size = 4)
  int targetArmy();

  /** Cohort's column when the order was given. */
  @Slot(offset = 12, size = 1)
  int armyX();

  /** Cohort's row when the order was given. */
  @Slot(offset = 13, size = 1)
  int armyY();

  /** Column under the pointer when the order was given. */
  @Slot(offset = 14, size = 1)
  int overX();

  /** Row under the pointer when the order was given. */
  @Slot(offset = 15, size = 1)
  int overY();

  /** Points used in each leg, 0 to 16. */
  @Slot(offset = 16, size = 10)
  @Count(10)
  int rowLen(int leg);

  /** The cells to pass through on each leg. */
  @Slot(offset = 26, size = 320)
  @Count({10, 16})
  RoutePoint points(int leg, int point);
}
