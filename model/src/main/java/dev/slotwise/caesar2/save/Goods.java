package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** What is produced, traded and worked. */
public enum Goods {
  @Code(0)
  WHEAT,
  @Code(1)
  GRAPES,
  @Code(2)
  CATTLE,
  @Code(3)
  WOOL,
  @Code(4)
  GEMS,
  @Code(5)
  LEAD,
  @Code(6)
  IRON,
  @Code(7)
  COPPER,
  @Code(8)
  CLAY,
  @Code(9)
  SAND,
  @Code(10)
  MARBLE,
  @Code(11)
  STONE,
  @Code(12)
  SILK,
  @Code(13)
  SPICES,
  @Code(14)
  IVORY,
  @Code(15)
  FISH;

  /** Its place in {@link TradeSlots#industry}. */
  @SuppressWarnings("EnumOrdinal") // The constants stand in code order, from 0.
  public int index() {
    return ordinal();
  }
}
