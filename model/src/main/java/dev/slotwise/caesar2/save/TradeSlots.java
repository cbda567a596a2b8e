package dev.slotwise.caesar2.save;

import dev.slotwise.Count;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Optional;

/** Goods: where they come from, who brings them, and their supply and demand. */
public interface TradeSlots {
  /** Months until the next trader from the north; huge while its ship is out. */
  @Slot(offset = 208_220, size = 4)
  int northTraderCount0();

  /** Months until the next trader from the east; huge while its ship is out. */
  @Slot(offset = 208_224, size = 4)
  int eastTraderCount0();

  /** Months until the next trader from the south; huge while its ship is out. */
  @Slot(offset = 208_228, size = 4)
  int southTraderCount0();

  /** Months until the next trader from the west; huge while its ship is out. */
  @Slot(offset = 208_232, size = 4)
  int westTraderCount0();

  /** What traders from the north carry. */
  @Slot(offset = 208_236, size = 4)
  @Signed
  Optional<Goods> northTraderBrings();

  /** What traders from the east carry. */
  @Slot(offset = 208_240, size = 4)
  @Signed
  Optional<Goods> eastTraderBrings();

  /** What traders from the south carry. */
  @Slot(offset = 208_244, size = 4)
  @Signed
  Optional<Goods> southTraderBrings();

  /** What traders from the west carry. */
  @Slot(offset = 208_248, size = 4)
  @Signed
  Optional<Goods> westTraderBrings();

  /** How trade from the north arrives. */
  @Slot(offset = 208_252, size = 4)
  @Signed
  Optional<TradeRoute> northTraderIs();

  /** How trade from the east arrives. */
  @Slot(offset = 208_256, size = 4)
  @Signed
  Optional<TradeRoute> eastTraderIs();

  /** How trade from the south arrives. */
  @Slot(offset = 208_260, size = 4)
  @Signed
  Optional<TradeRoute> southTraderIs();

  /** How trade from the west arrives. */
  @Slot(offset = 208_264, size = 4)
  @Signed
  Optional<TradeRoute> westTraderIs();

  /** Months until the second ship from the north; can run negative on land routes. */
  @Slot(offset = 208_268, size = 4)
  int northTraderCount1();

  /** Months until the second ship from the east; can run negative on land routes. */
  @Slot(offset = 208_272, size = 4)
  int eastTraderCount1();

  /** Months until the second ship from the south; can run negative on land routes. */
  @Slot(offset = 208_276, size = 4)
  int southTraderCount1();

  /** Months until the second ship from the west; can run negative on land routes. */
  @Slot(offset = 208_280, size = 4)
  int westTraderCount1();

  /** Working trade links to neighbouring provinces. */
  @Slot(offset = 219_234, size = 4)
  int noOfEmpireConnections();

  /** 1 for each working link, in the order north, east, south, west. */
  @Slot(offset = 219_238, size = 4)
  @Count(4)
  @Unsigned
  int empireConnections(int side);

  /**
   * Four local goods, then the imports from north, east, south and west; not filled in a city-only
   * game.
   */
  @Slot(offset = 219_524, size = 128)
  @Count(8)
  ProvinceIndustry provinceIndustries(int index);

  /**
   * Stray copy of the first 128 bytes of {@link #industry}, which overwrites it on load. Known for
   * DOS; uncertain on Windows.
   */
  @Slot(offset = 219_652, size = 128)
  @Count(128)
  @Unsigned
  int industryStale(int index);

  /** Supply and demand for each kind of goods, by {@link Goods#index}. */
  @Slot(offset = 219_792, size = 768)
  @Count(16)
  Industry industry(int goods);
}
