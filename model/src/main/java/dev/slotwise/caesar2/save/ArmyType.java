package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** The kinds of army and ship on the province map. */
public enum ArmyType {
  @Code(1)
  COHORT,
  @Code(2)
  FOREIGN_ARMY,
  @Code(3)
  BARBARIAN_HORDE,
  @Code(4)
  RAIDERS,
  @Code(5)
  REBELS,
  @Code(6)
  MERCHANT_SHIP,
  @Code(7)
  ENEMY_SHIP,
  @Code(8)
  BARBARIAN_SHIP
}
