package dev.slotwise.caesar2.save;

/** Cell references, which the game stores as byte offsets from the start of a grid. */
public final class CellRefs {
  private CellRefs() {}

  /** The reference of a {@link CityCell}. Throws if x or y is outside 0 to 79. */
  public static int city(int y, int x) {
    return GameStateOffsets.cityMapOffset(y, x) - GameStateOffsets.CITY_MAP_OFFSET;
  }

  /** The reference of a {@link RegionCell}. Throws if x or y is outside 0 to 59. */
  public static int province(int y, int x) {
    return GameStateOffsets.regionMapOffset(y, x) - GameStateOffsets.REGION_MAP_OFFSET;
  }

  /** The reference of a {@link BattleCell}. Throws if x or y is outside 0 to 51. */
  public static int battle(int y, int x) {
    return GameStateOffsets.battleMapOffset(y, x) - GameStateOffsets.BATTLE_MAP_OFFSET;
  }
}
