package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** The two sides of a battle. */
public enum BattleSide {
  @Code(0)
  ENEMY,
  @Code(1)
  PLAYER
}
