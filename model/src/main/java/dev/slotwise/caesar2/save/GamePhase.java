package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/**
 * The turn of events that the game deals with next. The recovered source calls it the game state.
 */
public enum GamePhase {
  @Code(0)
  PLAYING,
  @Code(1)
  LOST,
  @Code(2)
  WON,
  @Code(3)
  MOVING_TO_A_NEW_PROVINCE,
  @Code(4)
  BATTLE
}
