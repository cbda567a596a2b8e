package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** A cohort's share of new recruits. */
public enum CohortSize {
  @Code(0)
  NORMAL,
  @Code(1)
  MINOR,
  @Code(2)
  MAJOR,
  @Code(3)
  DEMOBILISED
}
