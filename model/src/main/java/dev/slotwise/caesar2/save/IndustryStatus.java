package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** Whether a kind of goods can be had. */
public enum IndustryStatus {
  @Code(0)
  NOT_AVAILABLE,
  @Code(1)
  AVAILABLE,
  @Code(2)
  HAS_BEEN_STOCKED
}
