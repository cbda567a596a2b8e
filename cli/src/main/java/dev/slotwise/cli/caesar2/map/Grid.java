package dev.slotwise.cli.caesar2.map;

import dev.slotwise.caesar2.save.BattleCell;
import dev.slotwise.caesar2.save.BattleCellReader;
import dev.slotwise.caesar2.save.CityCell;
import dev.slotwise.caesar2.save.CityCellReader;
import dev.slotwise.caesar2.save.GameStateOffsets;
import dev.slotwise.caesar2.save.GameStateReader;
import dev.slotwise.caesar2.save.RegionCell;
import dev.slotwise.caesar2.save.RegionCellReader;
import dev.slotwise.cli.caesar2.picture.Colouring;
import java.nio.ByteBuffer;
import java.util.List;

/** The grids of a save. */
public enum Grid {
  CITY("City", GameStateOffsets.CITY_MAP_COUNT_0, CityCell.class),
  PROVINCE("Province", GameStateOffsets.REGION_MAP_COUNT_0, RegionCell.class),
  BATTLE("Battlefield", GameStateOffsets.BATTLE_MAP_COUNT_0, BattleCell.class);

  private final String title;
  private final int side;
  private final Class<?> cellLayout;

  Grid(String title, int side, Class<?> cellLayout) {
    this.title = title;
    this.side = side;
    this.cellLayout = cellLayout;
  }

  public String title() {
    return title;
  }

  /** Returns the number of cells each way. */
  public int side() {
    return side;
  }

  /** Colours the grid by what stands on each cell. */
  public Colouring byKind(GameStateReader state) {
    return switch (this) {
      case CITY -> new CityColours(state);
      case PROVINCE -> new ProvinceColours(state);
      case BATTLE -> new BattleColours(state);
    };
  }

  Class<?> cellLayout() {
    return cellLayout;
  }

  /** Returns the bytes of each cell, row by row. */
  List<ByteBuffer> cells(GameStateReader state) {
    return switch (this) {
      case CITY -> state.cityMap().stream().map(CityCellReader::asByteBuffer).toList();
      case PROVINCE -> state.regionMap().stream().map(RegionCellReader::asByteBuffer).toList();
      case BATTLE -> state.battleMap().stream().map(BattleCellReader::asByteBuffer).toList();
    };
  }
}
