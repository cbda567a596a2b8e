package dev.slotwise.caesar2.data;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Layout;
import dev.slotwise.Slot;

/** The make-up of a tribe's army. */
@Layout(size = 20, order = LITTLE_ENDIAN)
public interface TroopNumbers {
  /** Special troops. */
  @Slot(offset = 0, size = 4)
  int specials();

  /** Cavalry. */
  @Slot(offset = 4, size = 4)
  int horse();

  /** Heavy infantry. */
  @Slot(offset = 8, size = 4)
  int regulars();

  /** Light infantry. */
  @Slot(offset = 12, size = 4)
  int irregulars();

  /** Missile troops. */
  @Slot(offset = 16, size = 4)
  int auxiliaries();
}
