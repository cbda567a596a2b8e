package dev.slotwise.caesar2.save;

import dev.slotwise.Count;
import dev.slotwise.Slot;

/** The province: its grid, armies, borders, settlements and buildings. */
public interface ProvinceSlots {
  /** Armies and ships on the province map; slot 0 empty, slot 25 village defenders. */
  @Slot(offset = 16, size = 4_550)
  @Count(26)
  Army armyList(int index);

  /** Marching orders, by the code of a cohort's {@link Army#cohortId}. */
  @Slot(offset = 46_935, size = 3_460)
  @Count(10)
  ArmyRoute armyRoutes(int cohort);

  /** The province grid; x grows east and y south. */
  @Slot(offset = 178_395, size = 28_800)
  @Count({60, 60})
  RegionCell regionMap(int y, int x);

  /** Column of the player's city on the province map. */
  @Slot(offset = 208_080, size = 4)
  int regCityX();

  /** Row of the player's city on the province map. */
  @Slot(offset = 208_084, size = 4)
  int regCityY();

  /** Province column of the western border town or sea lane. */
  @Slot(offset = 208_184, size = 4)
  int westBorderX();

  /** Province row of the western border town or sea lane. */
  @Slot(offset = 208_188, size = 4)
  int westBorderY();

  /** Province column of the eastern border town or sea lane. */
  @Slot(offset = 208_192, size = 4)
  int eastBorderX();

  /** Province row of the eastern border town or sea lane. */
  @Slot(offset = 208_196, size = 4)
  int eastBorderY();

  /** Province column of the northern border town or sea lane. */
  @Slot(offset = 208_200, size = 4)
  int northBorderX();

  /** Province row of the northern border town or sea lane. */
  @Slot(offset = 208_204, size = 4)
  int northBorderY();

  /** Province column of the southern border town or sea lane. */
  @Slot(offset = 208_208, size = 4)
  int southBorderX();

  /** Province row of the southern border town or sea lane. */
  @Slot(offset = 208_212, size = 4)
  int southBorderY();

  /** Work camps in the province. */
  @Slot(offset = 208_284, size = 4)
  int noOfWorkcamps();

  /** Warehouses in the province; if not 0, loading clears {@link CareerSlots#peaceMode}. */
  @Slot(offset = 208_288, size = 4)
  int noOfWarehouses();

  /** Shipyards in the province. */
  @Slot(offset = 208_292, size = 4)
  int noOfShipyards();

  /** Ports in the province. */
  @Slot(offset = 208_296, size = 4)
  int noOfPorts();

  /** Trading posts in the province. */
  @Slot(offset = 208_300, size = 4)
  int noOfTradingPosts();

  /** Farms in the province. */
  @Slot(offset = 208_304, size = 4)
  int noOfFarms();

  /** Mines in the province. */
  @Slot(offset = 208_308, size = 4)
  int noOfMines();

  /** Quarries in the province. */
  @Slot(offset = 208_312, size = 4)
  int noOfQuarrys();

  /** Tribal villages in the province. */
  @Slot(offset = 208_316, size = 4)
  int noOfVillages();

  /** Roman towns in the province. */
  @Slot(offset = 208_320, size = 4)
  int noOfTowns();

  /** Border towns in the province. */
  @Slot(offset = 208_324, size = 4)
  int noOfBorderTowns();

  /** Roman towns with a road to the city. */
  @Slot(offset = 219_472, size = 4)
  int noOfConnectedTowns();

  /** Months since a foreign power last invaded. */
  @Slot(offset = 219_484, size = 4)
  int monthsSinceLastWar();

  /** Months since the last barbarian horde. */
  @Slot(offset = 219_488, size = 4)
  int monthsSinceLastHorde();

  /** Months since the last raid. */
  @Slot(offset = 219_492, size = 4)
  int monthsSinceLastRaider();

  /** Months since the last tribal revolt. */
  @Slot(offset = 219_496, size = 4)
  int monthsSinceLastRevolt();

  /** Settlements the province began with; revolts start from them. */
  @Slot(offset = 219_504, size = 12)
  @Count(4)
  Hut hutList(int index);
}
