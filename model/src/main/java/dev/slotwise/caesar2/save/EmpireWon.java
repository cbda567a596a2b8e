package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** Who won a province. If the player did, the stored code is the years that it took. */
public enum EmpireWon {
  @Code(0)
  NOT_WON,
  @Code(value = 1, to = 99_997)
  WON_BY_THE_PLAYER_IN_THIS_MANY_YEARS,
  @Code(99_998)
  HOME_OF_THE_EMPEROR,
  @Code(99_999)
  TAKEN_BY_THE_RIVAL_GOVERNOR
}
