package dev.slotwise.cli.caesar2.map;

import dev.slotwise.caesar2.save.Army;
import dev.slotwise.caesar2.save.ArmyType;
import dev.slotwise.caesar2.save.GameStateReader;
import dev.slotwise.caesar2.save.RegionKind;
import dev.slotwise.cli.caesar2.picture.Colouring;
import dev.slotwise.cli.caesar2.picture.Swatch;
import dev.slotwise.cli.caesar2.picture.Tile;
import java.util.List;

/** Colours the province by each cell's kind, and marks its armies and ships. */
record ProvinceColours(GameStateReader state) implements Colouring {
  private static final Swatch GRASS = Swatch.of("Grassland", 0x6B9E55);
  private static final Swatch MEADOW = Swatch.of("Meadow", 0xB4D67C);
  private static final Swatch WOOD = Swatch.of("Woodland", 0x35663A);
  private static final Swatch ROCKS = Swatch.of("Rocky ground", 0xC4BA9C);
  private static final Swatch HILL = Swatch.of("Hill", 0x9A8758);
  private static final Swatch MOUNTAIN = Swatch.of("Mountain", 0x55504C);
  private static final Swatch SEA = Swatch.of("Sea", 0x2F6FC0);
  private static final Swatch SEA_LANE = Swatch.of("Sea lane", 0x92DAF5);
  private static final Swatch ROAD = Swatch.of("Road", 0xB4B4B4);
  private static final Swatch WALL = Swatch.of("Wall, tower", 0x6E4424);
  private static final Swatch FORT = Swatch.of("Fort", 0xD02B2B);
  private static final Swatch CITY = Swatch.of("Your city", 0xFFFFFF);
  private static final Swatch TOWN = Swatch.of("Roman or border town", 0xFFC400);
  private static final Swatch TRIBE = Swatch.of("Tribe", 0x8E4FB8);
  private static final Swatch INDUSTRY = Swatch.of("Industry, trade", 0xF2761B);
  private static final Swatch UNKNOWN = Swatch.of("Unknown kind", 0xF2A0C8);
  private static final Swatch COHORT = Swatch.mark("Cohort", 0xFF7A7A);
  private static final Swatch MERCHANT = Swatch.mark("Merchant ship", 0xFFF1B0);
  private static final Swatch ENEMY = Swatch.mark("Other army or ship", 0x111111);

  @Override
  public String caption() {
    return "Ground, settlements and armies";
  }

  @Override
  public List<Swatch> legend() {
    return List.of(
        GRASS, MEADOW, WOOD, ROCKS, HILL, MOUNTAIN, SEA, SEA_LANE, ROAD, WALL, FORT, CITY, TOWN,
        TRIBE, INDUSTRY, UNKNOWN, COHORT, MERCHANT, ENEMY);
  }

  @Override
  public Tile tileAt(int y, int x) {
    Tile ground =
        Tile.plain(
            state.regionMap(y, x).baseKind().map(ProvinceColours::ofKind).orElse(UNKNOWN).colour());
    // Under a building, a cell's occupant byte means something else, so search the armies instead.
    for (Army army : state.armyList()) {
      if (army.exists() && army.y() == y && army.x() == x) {
        return ground.marked(army.type().map(ProvinceColours::ofArmy).orElse(ENEMY));
      }
    }
    return ground;
  }

  private static Swatch ofArmy(ArmyType type) {
    return switch (type) {
      case COHORT -> COHORT;
      case MERCHANT_SHIP -> MERCHANT;
      default -> ENEMY;
    };
  }

  private static Swatch ofKind(RegionKind kind) {
    return switch (kind) {
      case WOODLAND -> WOOD;
      case GRASSLAND -> GRASS;
      case ROCKY_AREA -> ROCKS;
      case MEADOW -> MEADOW;
      case SEA -> SEA;
      case HILL -> HILL;
      case SMALL_MOUNTAIN, MOUNTAIN, GREAT_MOUNTAIN -> MOUNTAIN;
      case PLAYERS_CITY -> CITY;
      case WEAK_TRIBE, LOCAL_TRIBE, STRONG_TRIBE, POWERFUL_TRIBE -> TRIBE;
      case ROMAN_TOWN, BORDER_TOWN_NORTH, BORDER_TOWN_EAST, BORDER_TOWN_SOUTH, BORDER_TOWN_WEST ->
          TOWN;
      case SEA_LANE_NORTH, SEA_LANE_EAST, SEA_LANE_SOUTH, SEA_LANE_WEST -> SEA_LANE;
      case ROAD -> ROAD;
      case TOWER, WALL_WITH_GATE, WALL -> WALL;
      case FORT -> FORT;
      case WORK_CAMP, WAREHOUSE, SHIPYARD, FARM, MINE, QUARRY, TRADING_POST, PORT -> INDUSTRY;
    };
  }
}
