package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** Whom a battle is fought against. */
public enum BattleType {
  @Code(1)
  AGAINST_AN_ARMY,
  @Code(2)
  AGAINST_A_VILLAGE
}
