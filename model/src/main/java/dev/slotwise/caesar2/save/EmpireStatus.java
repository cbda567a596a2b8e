package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** A province's standing in the empire. */
public enum EmpireStatus {
  @Code(0)
  NOT_ROMAN,
  @Code(2)
  ON_OFFER_TO_THE_PLAYER,
  @Code(6)
  ROMAN
}
