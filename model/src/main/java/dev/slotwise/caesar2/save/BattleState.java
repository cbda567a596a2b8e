package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** How far a battle has come, or how it ended. */
public enum BattleState {
  @Code(0)
  SETTING_UP,
  @Code(1)
  UNDER_WAY,
  @Code(2)
  DECIDED,
  @Code(4)
  FINISHED,
  @Code(5)
  RESOLVED_AUTOMATICALLY,
  @Code(6)
  PLAYER_RETREATED,
  @Code(7)
  PLAYER_SURRENDERED,
  @Code(10)
  ABANDONED
}
