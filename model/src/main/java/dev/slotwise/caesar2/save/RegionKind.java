package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** What covers a province cell. Where a kind has a range of codes, the cell keeps the exact one. */
public enum RegionKind {
  @Code(value = 0, to = 15)
  WOODLAND,
  @Code(value = 16, to = 23)
  GRASSLAND,
  @Code(value = 24, to = 27)
  ROCKY_AREA,
  @Code(value = 28, to = 31)
  MEADOW,
  @Code(value = 32, to = 124)
  SEA,
  @Code(value = 125, to = 132)
  HILL,
  @Code(value = 133, to = 140)
  SMALL_MOUNTAIN,
  @Code(value = 141, to = 144)
  MOUNTAIN,
  @Code(145)
  GREAT_MOUNTAIN,
  @Code(146)
  PLAYERS_CITY,
  @Code(147)
  WEAK_TRIBE,
  @Code(148)
  LOCAL_TRIBE,
  @Code(149)
  STRONG_TRIBE,
  @Code(150)
  POWERFUL_TRIBE,
  @Code(151)
  ROMAN_TOWN,
  @Code(152)
  BORDER_TOWN_NORTH,
  @Code(153)
  BORDER_TOWN_EAST,
  @Code(154)
  BORDER_TOWN_SOUTH,
  @Code(155)
  BORDER_TOWN_WEST,
  @Code(156)
  SEA_LANE_NORTH,
  @Code(157)
  SEA_LANE_EAST,
  @Code(158)
  SEA_LANE_SOUTH,
  @Code(159)
  SEA_LANE_WEST,
  @Code(value = 160, to = 180)
  ROAD,
  @Code(181)
  TOWER,
  @Code(182)
  WALL_WITH_GATE,
  @Code(value = 183, to = 209)
  WALL,
  @Code(210)
  FORT,
  @Code(211)
  WORK_CAMP,
  @Code(212)
  WAREHOUSE,
  @Code(value = 213, to = 219)
  SHIPYARD,
  @Code(value = 220, to = 223)
  FARM,
  @Code(value = 224, to = 227)
  MINE,
  @Code(value = 228, to = 231)
  QUARRY,
  @Code(value = 232, to = 235)
  TRADING_POST,
  @Code(value = 236, to = 239)
  PORT
}
