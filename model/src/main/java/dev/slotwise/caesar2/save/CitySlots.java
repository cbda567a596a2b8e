package dev.slotwise.caesar2.save;

import dev.slotwise.Count;
import dev.slotwise.Slot;

/** The city: its grid, its walkers, its people and how fast they grow. */
public interface CitySlots {
  /** Walkers in the city; slot 0 stays empty. */
  @Slot(offset = 4_566, size = 11_658)
  @Count(201)
  Citizen citizenList(int index);

  /** The city grid; x grows east and y south. */
  @Slot(offset = 50_395, size = 128_000)
  @Count({80, 80})
  CityCell cityMap(int y, int x);

  /** City cell reference of the highest land value. */
  @Slot(offset = 207_300, size = 4)
  int topLvSpot();

  /** Highest land value in the city. */
  @Slot(offset = 207_304, size = 4)
  int topLv();

  /** Column of the cell with the highest land value; rioters and invaders head there. */
  @Slot(offset = 207_308, size = 4)
  int topLvX();

  /** Row of the cell with the highest land value. */
  @Slot(offset = 207_312, size = 4)
  int topLvY();

  /** Percent of the people in work, conscripts included. */
  @Slot(offset = 207_352, size = 4)
  int employmentRate();

  /** City population; recounted from the housing every month. */
  @Slot(offset = 207_356, size = 4)
  int population();

  /** Hospital capacity as a percent of the population; can pass 100. */
  @Slot(offset = 207_824, size = 4)
  int hospitalCover();

  /** Library capacity as a percent of the population; can pass 100. */
  @Slot(offset = 207_828, size = 4)
  int libraryCover();

  /** Direction, 0 to 3, of the sweep that measures enclosure by walls. */
  @Slot(offset = 207_840, size = 4)
  int shellPushDirection();

  /** Housing growth, -4 to 4; {@link #popGrowthFuture} divided by 8. */
  @Slot(offset = 207_844, size = 4)
  int popGrowthFactor();

  /** Industry growth, -4 to 4; {@link #indGrowthFuture} divided by 8. */
  @Slot(offset = 207_848, size = 4)
  int indGrowthFactor();

  /** Unrest added to housing this month, -2 to 10. */
  @Slot(offset = 207_852, size = 4)
  int insurrectionFactor();

  /** Accumulated pressure for housing growth, -36 to 36. */
  @Slot(offset = 207_856, size = 4)
  int popGrowthFuture();

  /** Accumulated pressure for industry growth, -36 to 36. */
  @Slot(offset = 207_860, size = 4)
  int indGrowthFuture();

  /** Accumulated discontent from tax, conscription and province difficulty. */
  @Slot(offset = 207_864, size = 4)
  int insurrectionFuture();

  /** Jobs that the city's buildings provide. */
  @Slot(offset = 207_872, size = 4)
  int employees();

  /** Position, 0 to 63, in the game's table of unrest rolls. */
  @Slot(offset = 207_952, size = 4)
  int unrestRandomCount();

  /** Not a count: 1 or 2 while rioters are about, otherwise 0. */
  @Slot(offset = 207_956, size = 4)
  int noOfRioters();

  /** Not a count: 1 or 2 while invaders are in the city, otherwise 0. */
  @Slot(offset = 207_960, size = 4)
  int noOfBarbarians();

  /** The {@link Citizen#nameId} for the next Roman walker, 0 to 31. */
  @Slot(offset = 219_516, size = 4)
  int romanNameCount();

  /** The {@link Citizen#nameId} for the next invader, 0 to 15. */
  @Slot(offset = 219_520, size = 4)
  int barbarianNameCount();

  /** Working flag of the wall enclosure sweep. A guess from its name. */
  @Slot(offset = 220_692, size = 4)
  int shellWallFlag();

  /** Working value of the wall enclosure sweep. A guess from its name. */
  @Slot(offset = 220_696, size = 4)
  int shellLastValue();

  /** Population at the year end before last. */
  @Slot(offset = 221_120, size = 4)
  int lastYearsPopulation();

  /** Population at the latest year end. */
  @Slot(offset = 221_124, size = 4)
  int thisYearsPopulation();

  /** Bonus to population growth. A guess from its name. */
  @Slot(offset = 221_152, size = 4)
  int popGrowthExtra();

  /** Counter for {@link #popGrowthExtra}. A guess from its name. */
  @Slot(offset = 221_156, size = 4)
  int popGrowthExtraCount();

  /** Months since the city was last attacked. A guess from its name. */
  @Slot(offset = 221_177, size = 4)
  int monthsSinceLastCityAttack();

  /** Highest population reached in this province. */
  @Slot(offset = 221_185, size = 4)
  int maxPopulation();

  /** Month counter for arenas, 0 to 12; held at 0 below 500 people. */
  @Slot(offset = 221_465, size = 4)
  int arenaTopCount();

  /** Month counter for colosseums, 0 to 18; held at 0 below 1000 people. */
  @Slot(offset = 221_469, size = 4)
  int colosseumTopCount();
}
