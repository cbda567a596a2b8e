package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** How traders reach the province. */
public enum TradeRoute {
  @Code(0)
  BY_LAND,
  @Code(1)
  BY_SEA
}
