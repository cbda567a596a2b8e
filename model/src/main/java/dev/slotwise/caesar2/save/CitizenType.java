package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** The kinds of walker in the city. */
public enum CitizenType {
  @Code(1)
  FORUM_CLERK,
  @Code(2)
  MARKET_TRADER,
  @Code(3)
  INVADER,
  @Code(4)
  SOLDIER,
  @Code(5)
  VIGILE,
  @Code(6)
  WORKER,
  @Code(7)
  RIOTER
}
