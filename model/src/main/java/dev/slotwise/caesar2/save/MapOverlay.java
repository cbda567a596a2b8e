package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** The reports that can be drawn over the city map. */
public enum MapOverlay {
  @Code(0)
  GEOGRAPHY,
  @Code(1)
  LAND_VALUE,
  @Code(2)
  WATER,
  @Code(3)
  SECURITY,
  @Code(4)
  UNREST,
  @Code(5)
  TAX_COVERAGE,
  @Code(6)
  ENTERTAINMENT,
  @Code(7)
  EDUCATION,
  @Code(8)
  ILLNESS,
  @Code(9)
  MARKETS
}
