package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** The names of the legion's ten cohorts. */
public enum Cohort {
  @Code(0)
  PRIMA_COHORS,
  @Code(1)
  THE_RABBITS,
  @Code(2)
  THE_SNAKES,
  @Code(3)
  THE_FISH,
  @Code(4)
  THE_STALLIONS,
  @Code(5)
  THE_WOLVES,
  @Code(6)
  THE_HEROES,
  @Code(7)
  THE_PIGS,
  @Code(8)
  THE_EXPLORERS,
  @Code(9)
  THE_DEFENDERS
}
