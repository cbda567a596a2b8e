package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** How hard the game is. */
public enum SkillLevel {
  @Code(0)
  NOVICE,
  @Code(1)
  EASY,
  @Code(2)
  NORMAL,
  @Code(3)
  HARD,
  @Code(4)
  IMPOSSIBLE
}
