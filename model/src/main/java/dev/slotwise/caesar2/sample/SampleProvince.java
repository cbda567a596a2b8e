package dev.slotwise.caesar2.sample;

import dev.slotwise.caesar2.save.GameStateOffsets;
import dev.slotwise.caesar2.save.GameStateWriter;
import dev.slotwise.caesar2.save.Goods;
import dev.slotwise.caesar2.save.GoodsSource;
import dev.slotwise.caesar2.save.HutKind;
import dev.slotwise.caesar2.save.IndustryStatus;
import dev.slotwise.caesar2.save.MapSide;
import dev.slotwise.caesar2.save.RegionCellWriter;
import dev.slotwise.caesar2.save.RegionKind;
import dev.slotwise.caesar2.save.TradeRoute;

/** Draws the sample's province: mountains in the north-west, a plain, and sea to the south-east. */
final class SampleProvince {
  static final int FORT_Y = 24;
  static final int FORT_X = 32;
  static final int SEA_LANE_Y = 45;
  static final int SEA_LANE_X = 59;

  private static final int SIDE = GameStateOffsets.REGION_MAP_COUNT_0;
  private static final int CITY_Y = 28;
  private static final int CITY_X = 30;
  private static final int TOWN_X = 12;

  private final GameStateWriter state;

  private SampleProvince(GameStateWriter state) {
    this.state = state;
  }

  static void build(GameStateWriter state) {
    SampleProvince province = new SampleProvince(state);
    province.layGround();
    province.layRoads();
    province.foundSettlements();
    province.openTrade();
  }

  private void layGround() {
    for (int y = 0; y < SIDE; y++) {
      for (int x = 0; x < SIDE; x++) {
        RegionKind kind = ground(y, x);
        state
            .regionMap(y, x)
            .setBaseKind(kind)
            .setSea(kind == RegionKind.SEA)
            .setRocky(kind == RegionKind.ROCKY_AREA)
            .setMeadow(kind == RegionKind.MEADOW)
            .setImpassable(isImpassable(kind));
      }
    }
  }

  private static boolean isImpassable(RegionKind kind) {
    return kind == RegionKind.SEA || kind == RegionKind.HILL || kind == RegionKind.SMALL_MOUNTAIN;
  }

  // StrictMath gives the same bytes on every machine.
  private static RegionKind ground(int y, int x) {
    double ripple = StrictMath.sin(x / 3.1 + y / 7.0) + StrictMath.cos(y / 2.7 - x / 5.0);
    if (StrictMath.hypot(y - 62, x - 60) + 1.5 * ripple < 33) {
      return RegionKind.SEA;
    }
    double fromSummit = StrictMath.hypot(y - 11, (x - 13) / 1.4) + ripple;
    if (fromSummit < 4) {
      return RegionKind.SMALL_MOUNTAIN;
    }
    if (fromSummit < 7.5) {
      return RegionKind.HILL;
    }
    if (fromSummit < 9) {
      return RegionKind.ROCKY_AREA;
    }
    if (ripple > 1.1) {
      return RegionKind.WOODLAND;
    }
    return ripple < -1.3 ? RegionKind.MEADOW : RegionKind.GRASSLAND;
  }

  private void layRoads() {
    for (int y = 1; y < CITY_Y; y++) {
      pave(y, CITY_X);
    }
    for (int x = TOWN_X + 1; x < CITY_X; x++) {
      pave(CITY_Y, x);
    }
    for (int y = CITY_Y + 2; y < portY(); y++) {
      pave(y, CITY_X + 1);
    }
    pave(FORT_Y, FORT_X - 1);
  }

  /** The row just short of the sea, due south of the city. */
  private int portY() {
    int shore = CITY_Y;
    while (!state.regionMap(shore, CITY_X + 1).sea()) {
      shore++;
    }
    return shore - 1;
  }

  private void pave(int y, int x) {
    clear(y, x, RegionKind.ROAD).setRoad(true).setLinked(true);
  }

  private void foundSettlements() {
    raiseSquare(CITY_Y, CITY_X, RegionKind.PLAYERS_CITY);
    raise(CITY_Y, TOWN_X, RegionKind.ROMAN_TOWN).setLinked(true);
    raise(10, 47, RegionKind.LOCAL_TRIBE);
    clear(FORT_Y, FORT_X, RegionKind.FORT).setFort(true).setLinked(true);
    state.hutList(0).setY(CITY_Y).setX(TOWN_X).setKind(HutKind.ROMAN_TOWN);
    state.hutList(1).setY(10).setX(47).setKind(HutKind.LOCAL_TRIBE);
    state
        .setRegCityY(CITY_Y)
        .setRegCityX(CITY_X)
        .setNoOfTowns(1)
        .setNoOfConnectedTowns(1)
        .setNoOfVillages(1);
  }

  private void openTrade() {
    raiseSquare(CITY_Y + 1, CITY_X - 7, RegionKind.FARM).setSiteGoods(Goods.GRAPES);
    raiseSquare(portY(), CITY_X + 1, RegionKind.PORT).setSide(MapSide.EAST);
    raise(0, CITY_X, RegionKind.BORDER_TOWN_NORTH).setLinked(true);
    state.regionMap(SEA_LANE_Y, SEA_LANE_X).setBaseKind(RegionKind.SEA_LANE_EAST);
    state.industry(Goods.GRAPES.index()).setStatus(IndustryStatus.AVAILABLE);
    state.provinceIndustries(0).setKind(Goods.GRAPES).setIsTrader(GoodsSource.LOCAL);
    state
        .setNoOfFarms(1)
        .setNoOfPorts(1)
        .setNoOfBorderTowns(1)
        .setNorthBorderX(CITY_X)
        .setNorthTraderIs(TradeRoute.BY_LAND)
        .setNorthTraderBrings(Goods.IRON)
        .setEastBorderY(SEA_LANE_Y)
        .setEastBorderX(SEA_LANE_X)
        .setEastTraderIs(TradeRoute.BY_SEA)
        .setEastTraderBrings(Goods.SPICES);
  }

  /** Raises a building of 2 by 2 cells, and returns its first. */
  private RegionCellWriter raiseSquare(int y, int x, RegionKind kind) {
    for (int part = 0; part < 4; part++) {
      raise(y + part / 2, x + part % 2, kind).setSitePart(part).setLinked(true);
    }
    return state.regionMap(y, x);
  }

  private RegionCellWriter raise(int y, int x, RegionKind kind) {
    return clear(y, x, kind).setHasBuilding(true);
  }

  private RegionCellWriter clear(int y, int x, RegionKind kind) {
    return state.regionMap(y, x).setTerrain(0).setBaseKind(kind);
  }
}
