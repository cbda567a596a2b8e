package dev.slotwise.caesar2.sample;

import dev.slotwise.caesar2.save.CellRefs;
import dev.slotwise.caesar2.save.CityCellWriter;
import dev.slotwise.caesar2.save.CityFootprint;
import dev.slotwise.caesar2.save.CityKind;
import dev.slotwise.caesar2.save.GameStateOffsets;
import dev.slotwise.caesar2.save.GameStateWriter;
import java.util.List;

/** Lays out the sample's city: a walled grid of streets, a river, and a suburb over the bridge. */
final class SampleCity {
  /** The row of the street that runs through both gates and over the bridge. */
  static final int HIGH_STREET_Y = 40;

  /** The column of the street that runs through the north and south gates. */
  static final int CROSS_STREET_X = 34;

  private static final int SIDE = GameStateOffsets.CITY_MAP_COUNT_0;
  private static final int RIVER_WIDTH = 3;
  private static final int WEST_WALL = 21;
  private static final int EAST_WALL = 47;
  private static final int NORTH_WALL = 27;
  private static final int SOUTH_WALL = 53;
  private static final int STREET_SPACING = 5;
  private static final int AQUEDUCT_Y = 32;
  private static final int SUBURB_WEST = 58;
  private static final int SUBURB_EAST = 70;
  private static final int TOP_LAND_VALUE = 60;

  /** Housing of one cell, each grade standing on land worth 5 more than the last. */
  private static final List<CityKind> HOUSING_GRADES =
      List.of(
          CityKind.ONE_HUT,
          CityKind.THREE_HUTS,
          CityKind.COMMUNAL_HUTS,
          CityKind.PRIMITIVE_HOUSE,
          CityKind.SMALL_HOUSE,
          CityKind.LARGE_HOUSE,
          CityKind.SIMPLE_INSULA,
          CityKind.AVERAGE_INSULA,
          CityKind.GRAND_INSULA,
          CityKind.SIMPLE_DOMUS,
          CityKind.AVERAGE_DOMUS,
          CityKind.GRAND_DOMUS);

  /** A building, placed by its north-west cell. */
  private record Landmark(CityKind kind, int y, int x) {}

  private static final List<Landmark> LANDMARKS =
      List.of(
          new Landmark(CityKind.PALATINE_FORUM, 36, 35),
          new Landmark(CityKind.BASILICA, 36, 31),
          new Landmark(CityKind.TEMPLE, 41, 35),
          new Landmark(CityKind.TEMPLE, 31, 25),
          new Landmark(CityKind.SHRINE, 49, 43),
          new Landmark(CityKind.SHRINE, 39, 62),
          new Landmark(CityKind.GRAND_VILLA, 41, 32),
          new Landmark(CityKind.SMALL_VILLA, 33, 35),
          new Landmark(CityKind.BATHS, 33, 40),
          new Landmark(CityKind.THEATRE, 43, 37),
          new Landmark(CityKind.ARENA, 46, 25),
          new Landmark(CityKind.GRAMMATICUS, 33, 30),
          new Landmark(CityKind.HOSPITAL, 46, 35),
          new Landmark(CityKind.MARKET, 41, 42),
          new Landmark(CityKind.MARKET, 38, 25),
          new Landmark(CityKind.BUSINESS, 41, 49),
          new Landmark(CityKind.BUSINESS, 41, 66),
          new Landmark(CityKind.BARRACKS, 37, 17),
          new Landmark(CityKind.PREFECTURE, 39, 43),
          new Landmark(CityKind.PREFECTURE, 44, 28),
          new Landmark(CityKind.LARGE_FOUNTAIN, 39, 40),
          new Landmark(CityKind.SIMPLE_FOUNTAIN, 46, 33),
          new Landmark(CityKind.SIMPLE_WELL, 41, 61),
          new Landmark(CityKind.PLAZA_WITH_STATUE, 39, 32),
          new Landmark(CityKind.PLAZA, 39, 31),
          new Landmark(CityKind.PLAZA, 39, 33),
          new Landmark(CityKind.GARDEN, 41, 37),
          new Landmark(CityKind.GARDEN, 41, 38),
          new Landmark(CityKind.GARDEN, 42, 37),
          new Landmark(CityKind.GARDEN, 42, 38),
          new Landmark(CityKind.GARDEN, 43, 32),
          new Landmark(CityKind.GARDEN, 43, 33));

  private final GameStateWriter state;

  private SampleCity(GameStateWriter state) {
    this.state = state;
  }

  static void build(GameStateWriter state) {
    SampleCity city = new SampleCity(state);
    city.layGround();
    city.raiseWalls();
    city.layStreets();
    city.layAqueduct();
    LANDMARKS.forEach(city::raise);
    city.settleHouses();
    state
        .setTopLv(TOP_LAND_VALUE)
        .setTopLvY(HIGH_STREET_Y)
        .setTopLvX(CROSS_STREET_X)
        .setTopLvSpot(CellRefs.city(HIGH_STREET_Y, CROSS_STREET_X));
  }

  private void layGround() {
    for (int y = 0; y < SIDE; y++) {
      for (int x = 0; x < SIDE; x++) {
        boolean river = x >= westBank(y) && x < westBank(y) + RIVER_WIDTH;
        state
            .cityMap(y, x)
            .setBaseKind(river ? CityKind.RIVER : CityKind.EMPTY_LAND)
            .setRiver(river)
            .setLandValue(landValue(y, x));
      }
    }
  }

  // StrictMath, here and below, gives the same bytes on every machine.
  private static int westBank(int y) {
    return (int) Math.round(57 + 4 * StrictMath.sin(y / 9.0));
  }

  /** Falls away from the crossroads, with a lesser peak in the suburb. */
  private static int landValue(int y, int x) {
    double town = TOP_LAND_VALUE - 3 * StrictMath.hypot(y - HIGH_STREET_Y, x - CROSS_STREET_X);
    double suburb =
        20 - 3 * StrictMath.hypot(y - HIGH_STREET_Y, x - (SUBURB_WEST + SUBURB_EAST) / 2.0);
    return (int) Math.max(0, Math.max(town, suburb));
  }

  private void raiseWalls() {
    for (int x = WEST_WALL; x <= EAST_WALL; x++) {
      raiseWall(NORTH_WALL, x);
      raiseWall(SOUTH_WALL, x);
    }
    for (int y = NORTH_WALL; y <= SOUTH_WALL; y++) {
      raiseWall(y, WEST_WALL);
      raiseWall(y, EAST_WALL);
    }
  }

  private void raiseWall(int y, int x) {
    boolean corner = (y == NORTH_WALL || y == SOUTH_WALL) && (x == WEST_WALL || x == EAST_WALL);
    state
        .cityMap(y, x)
        .setBaseKind(corner ? CityKind.TOWER : CityKind.WALL)
        .setTower(corner)
        .setWall(!corner);
  }

  private void layStreets() {
    for (int along = 0; along < SIDE; along++) {
      pave(HIGH_STREET_Y, along);
      pave(along, CROSS_STREET_X);
    }
    for (int y = NORTH_WALL + 1; y < SOUTH_WALL; y++) {
      for (int x = WEST_WALL + 1; x < EAST_WALL; x++) {
        if ((y - HIGH_STREET_Y) % STREET_SPACING == 0
            || (x - CROSS_STREET_X) % STREET_SPACING == 0) {
          pave(y, x);
        }
      }
    }
  }

  private void pave(int y, int x) {
    CityCellWriter cell = state.cityMap(y, x);
    if (cell.road()) {
      return;
    }
    if (cell.river()) {
      cell.setCoveredKind(cell.baseKindCode()).setBaseKind(CityKind.ROAD_OVER_RIVER);
    } else if (cell.wall()) {
      cell.setBaseKind(CityKind.GATEWAY).setWall(false).setTower(true);
    } else {
      cell.setBaseKind(CityKind.ROAD);
    }
    cell.setRoad(true);
  }

  /** Joins a reservoir on the bank to one inside the walls. */
  private void layAqueduct() {
    int inner = EAST_WALL - 1;
    int outer = westBank(AQUEDUCT_Y) - 1;
    for (int x = inner; x <= outer; x++) {
      CityCellWriter cell = state.cityMap(AQUEDUCT_Y, x).setWaterNetwork(true);
      if (x == inner || x == outer) {
        cell.setBaseKind(CityKind.RESERVOIR).setReservoir(true).setWaterStrength(3);
      } else {
        cell.setBaseKind(cell.wall() ? CityKind.AQUEDUCT_AND_WALL : CityKind.AQUEDUCT)
            .setAqueduct(true);
      }
    }
  }

  private void raise(Landmark landmark) {
    CityCellWriter first = state.cityMap(landmark.y(), landmark.x()).setBaseKind(landmark.kind());
    int side = first.footprint().map(CityFootprint::side).orElse(1);
    for (int part = 0; part < side * side; part++) {
      state
          .cityMap(landmark.y() + part / side, landmark.x() + part % side)
          .setBaseKind(landmark.kind())
          .setHasBuilding(true)
          .setPart(part);
    }
  }

  private void settleHouses() {
    for (int y = 0; y < SIDE; y++) {
      for (int x = 0; x < SIDE; x++) {
        CityCellWriter cell = state.cityMap(y, x);
        if (cell.terrain() == 0 && (insideWalls(y, x) || inSuburb(y, x))) {
          cell.setBaseKind(HOUSING_GRADES.get(cell.landValue() / 5)).setHasBuilding(true);
        }
      }
    }
  }

  private static boolean insideWalls(int y, int x) {
    return y > NORTH_WALL && y < SOUTH_WALL && x > WEST_WALL && x < EAST_WALL;
  }

  /** Two cells deep along the high street, with gaps in the back row. */
  private static boolean inSuburb(int y, int x) {
    int depth = Math.abs(y - HIGH_STREET_Y);
    return x >= SUBURB_WEST && x <= SUBURB_EAST && (depth == 1 || (depth == 2 && x % 3 != 0));
  }
}
