package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** The work that plebs are assigned to. */
public enum PlebDuty {
  @Code(0)
  CONSTRUCTION,
  @Code(1)
  FIRE_PREVENTION,
  @Code(2)
  CITY_ROADS,
  @Code(3)
  CITY_WATER,
  @Code(4)
  CITY_WALLS,
  @Code(5)
  PROVINCIAL_WORK,
  @Code(6)
  ARMY_DUTY,
  @Code(7)
  IDLE;

  /** Its place in {@link PlebSlots#slaveRequirements}. */
  @SuppressWarnings("EnumOrdinal") // The constants stand in code order, from 0.
  public int index() {
    return ordinal();
  }
}
