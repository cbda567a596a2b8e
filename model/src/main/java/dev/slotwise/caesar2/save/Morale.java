package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** How willing a cohort is to fight, lowest first. */
public enum Morale {
  @Code(0)
  VERY_LOW,
  @Code(1)
  POOR,
  @Code(2)
  REASONABLE,
  @Code(3)
  GOOD,
  @Code(4)
  EXCELLENT
}
