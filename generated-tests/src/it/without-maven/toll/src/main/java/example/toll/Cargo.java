package example.toll;

import dev.slotwise.Code;

/** Goods on the road. */
public enum Cargo {
  /** In sacks. */
  @Code(7)
  GRAIN
}
