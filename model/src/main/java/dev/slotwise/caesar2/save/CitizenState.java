package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** What a walker is doing. */
public enum CitizenState {
  @Code(0)
  NONE,
  @Code(1)
  WAITING,
  @Code(2)
  BEING_REMOVED,
  @Code(3)
  COLLECTING_TAX,
  @Code(4)
  TRADING,
  @Code(5)
  MARAUDING,
  @Code(6)
  CHASING_A_TROUBLEMAKER,
  @Code(7)
  ARMY_PATROL,
  @Code(8)
  VIGILE_PATROL,
  @Code(9)
  FIGHTING_A_FIRE,
  @Code(10)
  SEEKING_BUSINESS,
  @Code(11)
  RIOTING,
  @Code(12)
  MOVING_ON_TO_RIOT
}
