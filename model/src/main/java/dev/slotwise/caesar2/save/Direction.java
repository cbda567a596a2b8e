package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** The eight compass points, clockwise. */
public enum Direction {
  @Code(0)
  NORTH,
  @Code(1)
  NORTH_EAST,
  @Code(2)
  EAST,
  @Code(3)
  SOUTH_EAST,
  @Code(4)
  SOUTH,
  @Code(5)
  SOUTH_WEST,
  @Code(6)
  WEST,
  @Code(7)
  NORTH_WEST
}
