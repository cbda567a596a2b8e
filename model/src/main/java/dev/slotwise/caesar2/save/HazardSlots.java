package dev.slotwise.caesar2.save;

import dev.slotwise.Count;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import java.util.Optional;

/** Fire, plague and the decay of roads, walls and waterworks. */
public interface HazardSlots {
  /** Fire intensity in each 8 by 8 block of city cells; cell x, y lies in zone x / 8, y / 8. */
  @Slot(offset = 207_195, size = 100)
  @Count({10, 10})
  @Signed
  int fireZones(int zoneY, int zoneX);

  /** Staffing of the water service, 0 (none) to 16 (full). */
  @Slot(offset = 207_764, size = 4)
  int waterTroubleRate();

  /** Road neglect built up; at 100 a road cell fails. */
  @Slot(offset = 207_768, size = 4)
  int roadRate();

  /** Which road cell, in census order, fails next; 999999 = none. */
  @Slot(offset = 207_772, size = 4)
  int roadAccident();

  /** Fire risk built up; at 100 a fire starts. */
  @Slot(offset = 207_776, size = 4)
  int fireRate();

  /** Which building cell, in census order, catches fire next; 999999 = none. */
  @Slot(offset = 207_780, size = 4)
  int fireAccident();

  /** Wall neglect built up; at 100 a wall cell falls. */
  @Slot(offset = 207_784, size = 4)
  int wallRate();

  /** Which wall cell, in census order, falls next; 999999 = none. */
  @Slot(offset = 207_788, size = 4)
  int wallAccident();

  /** Neglect built up in the province. A guess from its name. */
  @Slot(offset = 207_792, size = 4)
  int regionRate();

  /** Starts as 999999 like the other accident picks; further use unknown. */
  @Slot(offset = 207_796, size = 4)
  int regionAccident();

  /** Way fires spread this month: 0, 2, 4 or 6. */
  @Slot(offset = 207_800, size = 4)
  @Signed
  Optional<Direction> fireSpreadDirection();

  /** Burning cells met so far in this month's sweep. */
  @Slot(offset = 207_804, size = 4)
  int fireSpreadCount();

  /** Value of {@link #fireSpreadCount} at which a fire next spreads. */
  @Slot(offset = 207_808, size = 4)
  int fireSpreadTarget();

  /** Way plague spreads this month: 0, 2, 4 or 6. */
  @Slot(offset = 207_812, size = 4)
  @Signed
  Optional<Direction> plagueSpreadDirection();

  /** Plague cells met so far in this month's sweep. */
  @Slot(offset = 207_816, size = 4)
  int plagueSpreadCount();

  /** Value of {@link #plagueSpreadCount} at which plague next spreads. */
  @Slot(offset = 207_820, size = 4)
  int plagueSpreadTarget();

  /** Which sick housing cell, in census order, gets plague next; 999999 = none. */
  @Slot(offset = 207_832, size = 4)
  int plagueAccident();

  /** Reset to 999999 every month; further use unknown. */
  @Slot(offset = 207_836, size = 4)
  int revoltAccident();
}
