package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** Where a kind of goods comes from. */
public enum GoodsSource {
  @Code(0)
  LOCAL,
  @Code(1)
  IMPORTED_BY_LAND,
  @Code(2)
  IMPORTED_BY_SEA
}
