package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** What a battlefield cell shows. */
public enum BattleGround {
  @Code(value = 0, to = 31)
  OPEN_GROUND,
  @Code(value = 36, to = 43)
  GROUND_WITH_FALLEN_SOLDIERS
}
