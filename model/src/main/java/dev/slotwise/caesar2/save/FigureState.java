package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** What a soldier on the battlefield is doing. */
public enum FigureState {
  @Code(0)
  NONE,
  @Code(1)
  WAITING,
  @Code(2)
  DYING,
  @Code(3)
  MOVING,
  @Code(4)
  FIGHTING,
  @Code(5)
  MOPPING_UP,
  @Code(6)
  HOLDING_POSITION,
  @Code(7)
  RE_FORMING,
  @Code(8)
  WITHDRAWING,
  @Code(9)
  LOOKING_FOR_A_FIGHT,
  @Code(10)
  HUNTING,
  @Code(11)
  SHOOTING,
  @Code(12)
  ROUTED,
  @Code(14)
  SHOOTING_AT_WILL,
  @Code(15)
  MOVING_THEN_RE_FORMING,
  @Code(16)
  BERSERK
}
