package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** The months, stored from 0. */
public enum Month {
  @Code(0)
  JANUARY,
  @Code(1)
  FEBRUARY,
  @Code(2)
  MARCH,
  @Code(3)
  APRIL,
  @Code(4)
  MAY,
  @Code(5)
  JUNE,
  @Code(6)
  JULY,
  @Code(7)
  AUGUST,
  @Code(8)
  SEPTEMBER,
  @Code(9)
  OCTOBER,
  @Code(10)
  NOVEMBER,
  @Code(11)
  DECEMBER
}
