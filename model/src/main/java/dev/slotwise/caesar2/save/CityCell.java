package dev.slotwise.caesar2.save;

import dev.slotwise.Bits;
import dev.slotwise.Layout;
import dev.slotwise.Overlay;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.util.Optional;

/**
 * A cell of the 80 by 80 city grid, in which x grows east and y south.
 *
 * <p>A <em>city cell reference</em> is a byte offset into the grid: {@code (y * 80 + x) * 20}.
 */
@Layout(size = 20)
@Unsigned
public interface CityCell {
  /** Ground or building; every cell of a building carries it. */
  @Slot(offset = 0, size = 1)
  Optional<CityKind> baseKind();

  /** The family that {@link #baseKind} belongs to, if any. */
  @Slot(offset = 0, size = 1)
  @Overlay
  Optional<CityGroup> group();

  /**
   * The square that a building of this {@link #baseKind} covers; empty for ground, roads and
   * gardens.
   */
  @Slot(offset = 0, size = 1)
  @Overlay
  Optional<CityFootprint> footprint();

  /** What stands here. */
  @Slot(offset = 1, size = 1)
  int terrain();

  /** A building stands here. */
  @Slot(offset = 1, size = 1)
  @Bits(0x01)
  @Overlay
  boolean hasBuilding();

  /** A wall. */
  @Slot(offset = 1, size = 1)
  @Bits(0x02)
  @Overlay
  boolean wall();

  /** A tower or gateway. */
  @Slot(offset = 1, size = 1)
  @Bits(0x04)
  @Overlay
  boolean tower();

  /** Extra mark on some river cells; walkers cannot start here. */
  @Slot(offset = 1, size = 1)
  @Bits(0x08)
  @Overlay
  boolean riverVariant();

  /** River, bridged or not. */
  @Slot(offset = 1, size = 1)
  @Bits(0x10)
  @Overlay
  boolean river();

  /** A road. */
  @Slot(offset = 1, size = 1)
  @Bits(0x20)
  @Overlay
  boolean road();

  /** An aqueduct. */
  @Slot(offset = 1, size = 1)
  @Bits(0x40)
  @Overlay
  boolean aqueduct();

  /** A reservoir. */
  @Slot(offset = 1, size = 1)
  @Bits(0x80)
  @Overlay
  boolean reservoir();

  /** Working byte for laying lines and showing bookmarks. */
  @Slot(offset = 2, size = 1)
  int roadAqueduct();

  /** Drawing and network flags. */
  @Slot(offset = 3, size = 1)
  int edgeBits();

  /** Needs drawing again. */
  @Slot(offset = 3, size = 1)
  @Bits(0x01)
  @Overlay
  boolean redraw();

  /** Already drawn; cleared everywhere on load. */
  @Slot(offset = 3, size = 1)
  @Bits(0x02)
  @Overlay
  boolean drawn();

  /** Which sprite sheet {@link #sprite} refers to. */
  @Slot(offset = 3, size = 1)
  @Bits(0x1C)
  @Overlay
  int sheet();

  /** Part of the water network. */
  @Slot(offset = 3, size = 1)
  @Bits(0x20)
  @Overlay
  boolean waterNetwork();

  /** Drawing flag whose exact role is unknown. */
  @Slot(offset = 3, size = 1)
  @Bits(0x40)
  @Overlay
  boolean drawVariant();

  /** Has a sprite on top: fire on rubble, plague on housing, decoration elsewhere. */
  @Slot(offset = 3, size = 1)
  @Bits(0x80)
  @Overlay
  boolean overlay();

  /** Sprite of this part of a building, within its sheet. Source name: {@code extra_edge}. */
  @Slot(offset = 4, size = 1)
  int sprite();

  /** Part of the building, and where walkers leave it. */
  @Slot(offset = 5, size = 1)
  int activityA();

  /** Place in the building, {@code row * width + column}; 0 = first (north-west) cell. */
  @Slot(offset = 5, size = 1)
  @Bits(0x0F)
  @Overlay
  int part();

  /** Spot round the building where the next walker tries to start. */
  @Slot(offset = 5, size = 1)
  @Bits(0xF0)
  @Overlay
  int exit();

  /** Timer for sending out walkers. */
  @Slot(offset = 6, size = 1)
  int activityB();

  /** Months until the building sends out another walker. */
  @Slot(offset = 6, size = 1)
  @Bits(0x0F)
  @Overlay
  int walkerDelay();

  /** On a circus, changes its picture on the overview map; exact role uncertain. */
  @Slot(offset = 6, size = 1)
  @Bits(0x20)
  @Overlay
  boolean circusVariant();

  /** Index of a walker standing here; 0 = none. */
  @Slot(offset = 7, size = 1)
  int citizenA();

  /** Index of a second walker standing here; 0 = none. */
  @Slot(offset = 8, size = 1)
  int citizenB();

  /**
   * Depends on {@link #baseKind}: see {@link #tradeState}, {@link #waterTimer} and {@link
   * #coveredKind}. Also used for sprites drawn on top.
   */
  @Slot(offset = 9, size = 1)
  int building();

  /** On a market's or business's first cell, how its trade is going. */
  @Slot(offset = 9, size = 1)
  @Overlay
  int tradeState();

  /** Customers or workers reached, 0 to 3. */
  @Slot(offset = 9, size = 1)
  @Bits(0x03)
  @Overlay
  int peopleAccess();

  /** Contact between markets and businesses, 0 to 3. */
  @Slot(offset = 9, size = 1)
  @Bits(0x0C)
  @Overlay
  int tradeAccess();

  /** Businesses only: output, 0 to 7. */
  @Slot(offset = 9, size = 1)
  @Bits(0xF0)
  @Overlay
  int output();

  /** On fountains and baths, rations water when understaffed. */
  @Slot(offset = 9, size = 1)
  @Overlay
  int waterTimer();

  /** On a bridge, the river kind restored by demolition. */
  @Slot(offset = 9, size = 1)
  @Overlay
  int coveredKind();

  /** Service cover that fades unless renewed. */
  @Slot(offset = 10, size = 1)
  int rangeFlag();

  /** On a reservoir, strength of its supply, 0 to 3. */
  @Slot(offset = 10, size = 1)
  @Bits(0x03)
  @Overlay
  int waterStrength();

  /** Tax collection reaches here, 0 to 3. */
  @Slot(offset = 10, size = 1)
  @Bits(0x0C)
  @Overlay
  int forumCover();

  /** Vigiles or soldiers reach here, 0 to 3. */
  @Slot(offset = 10, size = 1)
  @Bits(0x30)
  @Overlay
  int patrolCover();

  /** Market traders reach here, 0 to 3. */
  @Slot(offset = 10, size = 1)
  @Bits(0xC0)
  @Overlay
  int marketCover();

  /** Unrest and illness of housing; use of mask 0xC0 unproven. */
  @Slot(offset = 11, size = 1)
  int fpuFlag();

  /** Unrest in a house, 0 to 15; beyond that it riots. */
  @Slot(offset = 11, size = 1)
  @Bits(0x0F)
  @Overlay
  int unrest();

  /** Illness in a house, 0 to 3; at 3 plague can break out. */
  @Slot(offset = 11, size = 1)
  @Bits(0x30)
  @Overlay
  int illness();

  /** Cover by three families of shows; rebuilt monthly. */
  @Slot(offset = 12, size = 1)
  int entertainment();

  /** Theatre or odeum cover, 0 to 3. */
  @Slot(offset = 12, size = 1)
  @Bits(0x03)
  @Overlay
  int theatre();

  /** Arena or colosseum cover, 0 to 3. */
  @Slot(offset = 12, size = 1)
  @Bits(0x0C)
  @Overlay
  int arena();

  /** Circus or circus maximus cover, 0 to 3. */
  @Slot(offset = 12, size = 1)
  @Bits(0x30)
  @Overlay
  int circus();

  /** Water, baths, schools and trade nearby; rebuilt monthly. Source name: {@code education}. */
  @Slot(offset = 13, size = 1)
  int services();

  /** Near a working fountain or reservoir. */
  @Slot(offset = 13, size = 1)
  @Bits(0x01)
  @Overlay
  boolean goodWater();

  /** Near a well or the river. */
  @Slot(offset = 13, size = 1)
  @Bits(0x02)
  @Overlay
  boolean basicWater();

  /** Within a reservoir's pipe range. */
  @Slot(offset = 13, size = 1)
  @Bits(0x04)
  @Overlay
  boolean pipedWater();

  /** Near working baths. */
  @Slot(offset = 13, size = 1)
  @Bits(0x08)
  @Overlay
  boolean baths();

  /** Near a grammaticus. */
  @Slot(offset = 13, size = 1)
  @Bits(0x10)
  @Overlay
  boolean grammaticus();

  /** Near a rhetor. */
  @Slot(offset = 13, size = 1)
  @Bits(0x20)
  @Overlay
  boolean rhetor();

  /** Within 2 cells of a market. */
  @Slot(offset = 13, size = 1)
  @Bits(0x40)
  @Overlay
  boolean nearMarket();

  /** Within 1 cell of a business. */
  @Slot(offset = 13, size = 1)
  @Bits(0x80)
  @Overlay
  boolean besideBusiness();

  /** Unwelcome neighbours nearby; rebuilt monthly. Source name: {@code health}. */
  @Slot(offset = 14, size = 1)
  int nuisances();

  /** Within 3 cells of barracks. */
  @Slot(offset = 14, size = 1)
  @Bits(0x01)
  @Overlay
  boolean nearBarracks();

  /** Within 2 cells of a prefecture. */
  @Slot(offset = 14, size = 1)
  @Bits(0x02)
  @Overlay
  boolean nearPrefecture();

  /** Within 2 cells of a gateway. */
  @Slot(offset = 14, size = 1)
  @Bits(0x04)
  @Overlay
  boolean nearGateway();

  /** Within 2 cells of a wall or tower. */
  @Slot(offset = 14, size = 1)
  @Bits(0x08)
  @Overlay
  boolean nearWall();

  /** Within 2 cells of a business. */
  @Slot(offset = 14, size = 1)
  @Bits(0x10)
  @Overlay
  boolean nearBusiness();

  /** Within 4 cells of a business. */
  @Slot(offset = 14, size = 1)
  @Bits(0x20)
  @Overlay
  boolean businessInReach();

  /** Land value, -64 to 64; rebuilt monthly. */
  @Slot(offset = 15, size = 1)
  @Signed
  int landValue();

  /** Months left burning on rubble, or of plague on housing. */
  @Slot(offset = 16, size = 1)
  int fire();

  /** Enclosure by walls and water, up to 100; 16 or more counts as protected. */
  @Slot(offset = 17, size = 1)
  @Signed
  int security();

  /** On a market or business, index of the walker it last sent out. */
  @Slot(offset = 18, size = 1)
  int industrial();

  /** On a wall, how far attackers have worn it down. */
  @Slot(offset = 18, size = 1)
  @Overlay
  int wallDamage();

  /** On a business's first cell, what it works with. */
  @Slot(offset = 19, size = 1)
  int business();

  /** Raw material of the business. */
  @Slot(offset = 19, size = 1)
  @Bits(0x0F)
  @Overlay
  @When("baseKind == BUSINESS && part == 0")
  Optional<Goods> goods();
}
