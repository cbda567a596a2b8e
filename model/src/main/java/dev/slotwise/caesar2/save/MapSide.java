package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** The four edges of the province map. */
public enum MapSide {
  @Code(0)
  NORTH,
  @Code(1)
  EAST,
  @Code(2)
  SOUTH,
  @Code(3)
  WEST
}
