package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** The five troop counts of an {@link Army}. */
public enum TroopClass {
  @Code(0)
  HEAVY_INFANTRY,
  @Code(1)
  LIGHT_INFANTRY,
  @Code(2)
  MISSILE_TROOPS,
  @Code(3)
  CAVALRY,
  @Code(4)
  MERCENARIES_OR_ELEPHANTS
}
