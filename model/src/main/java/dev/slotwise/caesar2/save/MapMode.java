package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** The three maps that the game can show. */
public enum MapMode {
  @Code(0)
  CITY,
  @Code(1)
  PROVINCE,
  @Code(2)
  BATTLE
}
