package dev.slotwise.caesar2.save;

import dev.slotwise.Bits;
import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Overlay;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.util.Optional;

/**
 * A cell of the 60 by 60 province grid, in which x grows east and y south.
 *
 * <p>A <em>province cell reference</em> is a byte offset into the grid: {@code (y * 60 + x) * 8}.
 */
@Layout(size = 8)
@Gap(offset = 5, size = 1) // use unknown; real saves hold mostly 0 or 1
@Unsigned
public interface RegionCell {
  /** Ground or building; every cell of a building carries it. */
  @Slot(offset = 0, size = 1)
  Optional<RegionKind> baseKind();

  /** What stands here. */
  @Slot(offset = 1, size = 1)
  int terrain();

  /** A settlement or building stands here. */
  @Slot(offset = 1, size = 1)
  @Bits(0x01)
  @Overlay
  boolean hasBuilding();

  /** A provincial wall. */
  @Slot(offset = 1, size = 1)
  @Bits(0x02)
  @Overlay
  boolean wall();

  /** A cohort's fort. */
  @Slot(offset = 1, size = 1)
  @Bits(0x04)
  @Overlay
  boolean fort();

  /** Sea or coast. */
  @Slot(offset = 1, size = 1)
  @Bits(0x08)
  @Overlay
  boolean sea();

  /** Closed to land armies and builders: hills, mountains, most sea cells. */
  @Slot(offset = 1, size = 1)
  @Bits(0x10)
  @Overlay
  boolean impassable();

  /** A road. */
  @Slot(offset = 1, size = 1)
  @Bits(0x20)
  @Overlay
  boolean road();

  /** Rocky ground. */
  @Slot(offset = 1, size = 1)
  @Bits(0x40)
  @Overlay
  boolean rocky();

  /** Meadow. */
  @Slot(offset = 1, size = 1)
  @Bits(0x80)
  @Overlay
  boolean meadow();

  /** Working byte for route finding and showing bookmarks. */
  @Slot(offset = 2, size = 1)
  int placeState();

  /** Drawing and network flags. */
  @Slot(offset = 3, size = 1)
  int edgeBits();

  /** Needs drawing again. */
  @Slot(offset = 3, size = 1)
  @Bits(0x01)
  @Overlay
  boolean redraw();

  /** Already drawn. */
  @Slot(offset = 3, size = 1)
  @Bits(0x02)
  @Overlay
  boolean drawn();

  /** Which sprite sheet {@link #gfx} refers to. */
  @Slot(offset = 3, size = 1)
  @Bits(0x1C)
  @Overlay
  int sheet();

  /** Joined to the city by road; rebuilt monthly. */
  @Slot(offset = 3, size = 1)
  @Bits(0x20)
  @Overlay
  boolean linked();

  /** On a warehouse, it has held goods; elsewhere marks a route being planned. */
  @Slot(offset = 3, size = 1)
  @Bits(0x40)
  @Overlay
  boolean hadGoods();

  /** Temporary mark set while placing something. */
  @Slot(offset = 3, size = 1)
  @Bits(0x80)
  @Overlay
  boolean marker();

  /** Sprite within its sheet; also holds the growth stage of settlements. */
  @Slot(offset = 4, size = 1)
  int gfx();

  /** Gate flag. */
  @Slot(offset = 6, size = 1)
  int outside();

  /** Its road to the city passes through a gate. */
  @Slot(offset = 6, size = 1)
  @Bits(0x40)
  @Overlay
  boolean beyondGate();

  /** Index of the army here, 0 = none; only where {@link #hasBuilding} is false. */
  @Slot(offset = 7, size = 1)
  int occupant();

  /** On a warehouse, what it holds. */
  @Slot(offset = 7, size = 1)
  @Overlay
  int warehouseState();

  /** Units stored, 0 to 15. */
  @Slot(offset = 7, size = 1)
  @Bits(0x0F)
  @Overlay
  int stock();

  /** What is stored. */
  @Slot(offset = 7, size = 1)
  @Bits(0xF0)
  @Overlay
  @When("baseKind == WAREHOUSE")
  Optional<Goods> warehouseGoods();

  /** On a farm, mine, quarry, shipyard or the city, the part and the product. */
  @Slot(offset = 7, size = 1)
  @Overlay
  int siteState();

  /** Place in the building, {@code row * 2 + column}; 0 = first cell. */
  @Slot(offset = 7, size = 1)
  @Bits(0x03)
  @Overlay
  int sitePart();

  /** On the first cell of a farm, mine or quarry, its product. */
  @Slot(offset = 7, size = 1)
  @Bits(0xF0)
  @Overlay
  @When("(baseKind == FARM || baseKind == MINE || baseKind == QUARRY) && sitePart == 0")
  Optional<Goods> siteGoods();

  /** On a trading post or port, the part and its trade. */
  @Slot(offset = 7, size = 1)
  @Overlay
  int tradeState();

  /** Place in the building, {@code row * 2 + column}; 0 = first cell. */
  @Slot(offset = 7, size = 1)
  @Bits(0x03)
  @Overlay
  int tradePart();

  /** On the first cell, recent trade, 0 to 7. */
  @Slot(offset = 7, size = 1)
  @Bits(0x1C)
  @Overlay
  int tradeLevel();

  /** On the first cell, the edge it trades with. */
  @Slot(offset = 7, size = 1)
  @Bits(0x60)
  @Overlay
  @When("(baseKind == TRADING_POST || baseKind == PORT) && tradePart == 0")
  Optional<MapSide> side();

  /** On a port's first cell, a shipyard is close by. */
  @Slot(offset = 7, size = 1)
  @Bits(0x80)
  @Overlay
  boolean shipyardNear();
}
