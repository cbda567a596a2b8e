package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** The troops that fill a {@link Century}. */
public enum CenturyType {
  @Code(0)
  EMPTY,
  @Code(1)
  HEAVY_INFANTRY,
  @Code(2)
  LIGHT_INFANTRY,
  @Code(3)
  SLINGERS,
  @Code(4)
  MERCENARIES
}
