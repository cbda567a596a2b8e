package dev.slotwise.benchmarks.contenders;

/** The numbers that someone without a generator would copy from the format's description. */
final class Offsets {
  static final int SAVE_SIZE = 225_745;
  static final int DENARII = 207_340;
  static final int CITY_MAP = 50_395;
  static final int CELL_SIZE = 20;
  static final int CITY_CELLS = Contender.CITY_SIDE * Contender.CITY_SIDE;
  static final int CITY_END = CITY_MAP + CITY_CELLS * CELL_SIZE;
  static final int TERRAIN = 1;
  static final int LAND_VALUE = 15;
  static final int CITIZEN_LIST = 4_566;
  static final int CITIZEN_SIZE = 58;
  static final int X = 4;
  static final int Y = 5;
  static final int MAP_REF = 6;
  static final int IDENTITY_STAMP = 46;

  private Offsets() {}
}
