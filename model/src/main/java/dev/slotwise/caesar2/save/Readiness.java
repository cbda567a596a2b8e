package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** How fit a cohort is to fight, lowest first. */
public enum Readiness {
  @Code(0)
  UNFIT,
  @Code(1)
  POOR,
  @Code(2)
  ACCEPTABLE,
  @Code(3)
  HIGH,
  @Code(4)
  EXCELLENT
}
