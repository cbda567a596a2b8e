package dev.slotwise.cli.caesar2.map;

import dev.slotwise.caesar2.save.CityCell;
import dev.slotwise.caesar2.save.CityCellReader;
import dev.slotwise.caesar2.save.CityKind;
import dev.slotwise.caesar2.save.GameStateReader;
import dev.slotwise.cli.caesar2.picture.Colouring;
import dev.slotwise.cli.caesar2.picture.Colours;
import dev.slotwise.cli.caesar2.picture.Swatch;
import dev.slotwise.cli.caesar2.picture.Tile;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Colours the city by each cell's kind, or for a kind with no name by its terrain bits. */
record CityColours(GameStateReader state) implements Colouring {
  private static final List<CityKind> HOUSES =
      List.copyOf(EnumSet.range(CityKind.ONE_HUT, CityKind.LARGE_PALACE));
  private static final List<Integer> TAN_TO_GOLD = List.of(0xD8C3A0, 0xFFC400);

  private static final Swatch LAND = Swatch.of("Open land", 0x6B9E55);
  private static final Swatch RIVER = Swatch.of("River", 0x2F6FC0);
  private static final Swatch ROAD = Swatch.of("Road or bridge", 0x9A9A9A);
  private static final Swatch GARDEN = Swatch.of("Garden, plaza", 0xB4E68C);
  private static final Swatch HOUSING =
      new Swatch(
          "Housing, hut to palace",
          IntStream.range(0, HOUSES.size())
              .mapToObj(grade -> Colours.along(TAN_TO_GOLD, grade / (HOUSES.size() - 1.0)))
              .toList(),
          false);
  private static final Swatch TEMPLE = Swatch.of("Temple, forum", 0xFFFFFF);
  private static final Swatch WALL = Swatch.of("Wall, tower", 0x6E4424);
  private static final Swatch WATERWORKS = Swatch.of("Waterworks", 0x92DAF5);
  private static final Swatch SECURITY = Swatch.of("Prefecture, barracks", 0xD02B2B);
  private static final Swatch AMENITY = Swatch.of("Show, school, hospital", 0x8E4FB8);
  private static final Swatch TRADE = Swatch.of("Business, market", 0xF2761B);
  private static final Swatch RUBBLE = Swatch.of("Rubble", 0x454545);
  private static final Swatch UNKNOWN = Swatch.of("Unknown building", 0xF2A0C8);
  private static final Swatch FIRE = Swatch.mark("Fire", 0xFF4A12);
  private static final Swatch PLAGUE = Swatch.mark("Plague", 0x111111);

  /** Each swatch colours its kind and those after it in the enum, up to the next kind listed. */
  private static final NavigableMap<CityKind, Swatch> FROM_KIND =
      new TreeMap<>(
          Map.ofEntries(
              Map.entry(CityKind.RUBBLE, RUBBLE),
              Map.entry(CityKind.EMPTY_LAND, LAND),
              Map.entry(CityKind.RIVER, RIVER),
              Map.entry(CityKind.ROAD_OVER_RIVER, ROAD),
              Map.entry(CityKind.GARDEN, GARDEN),
              Map.entry(CityKind.ONE_HUT, HOUSING),
              Map.entry(CityKind.SHRINE, TEMPLE),
              Map.entry(CityKind.AQUEDUCT_AND_WALL, WALL),
              Map.entry(CityKind.RESERVOIR, WATERWORKS),
              Map.entry(CityKind.TOWER, WALL),
              Map.entry(CityKind.AQUEDUCT, WATERWORKS),
              Map.entry(CityKind.PREFECTURE, SECURITY),
              Map.entry(CityKind.THEATRE, AMENITY),
              Map.entry(CityKind.BUSINESS, TRADE),
              Map.entry(CityKind.HOSPITAL, AMENITY),
              Map.entry(CityKind.MARKET, TRADE)));

  @Override
  public String caption() {
    return "What stands on each cell";
  }

  @Override
  public List<Swatch> legend() {
    return List.of(
        LAND,
        RIVER,
        ROAD,
        GARDEN,
        HOUSING,
        TEMPLE,
        WALL,
        WATERWORKS,
        SECURITY,
        AMENITY,
        TRADE,
        RUBBLE,
        UNKNOWN,
        FIRE,
        PLAGUE);
  }

  @Override
  public Tile tileAt(int y, int x) {
    CityCellReader cell = state.cityMap(y, x);
    Optional<CityKind> kind = cell.baseKind();
    Swatch swatch =
        kind.isPresent() ? FROM_KIND.floorEntry(kind.get()).getValue() : ofTerrain(cell);
    boolean isHouse = swatch.equals(HOUSING);
    Tile tile = Tile.plain(swatch.colours().get(isHouse ? HOUSES.indexOf(kind.orElseThrow()) : 0));
    if (cell.overlay() && (isHouse || swatch.equals(RUBBLE))) {
      tile = tile.marked(isHouse ? PLAGUE : FIRE);
    }
    if (cell.footprint().isEmpty() || swatch.equals(WALL)) {
      return tile;
    }
    int side = cell.footprint().get().side();
    int part = side == 1 ? 0 : cell.part();
    return tile.partOf((y - part / side) * Grid.CITY.side() + x - part % side);
  }

  private static Swatch ofTerrain(CityCell cell) {
    if (cell.wall() || cell.tower()) {
      return WALL;
    }
    if (cell.aqueduct() || cell.reservoir()) {
      return WATERWORKS;
    }
    if (cell.road()) {
      return ROAD;
    }
    if (cell.river()) {
      return RIVER;
    }
    return cell.hasBuilding() ? UNKNOWN : LAND;
  }
}
