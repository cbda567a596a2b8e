package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** What an army or ship is doing. */
public enum ArmyState {
  @Code(0)
  NONE,
  @Code(1)
  WAITING,
  @Code(2)
  BEING_REMOVED,
  @Code(3)
  MARCHING,
  @Code(4)
  ATTACKING,
  @Code(5)
  RETURNING,
  @Code(6)
  RAIDING,
  @Code(7)
  INVADING,
  @Code(8)
  STUCK,
  @Code(9)
  BESIEGING,
  @Code(10)
  DEMOBILISED,
  @Code(11)
  SAILING_TO_PORT,
  @Code(12)
  SAILING_HOME,
  @Code(13)
  SEEKING_A_PORT_ALONG_THE_COAST,
  @Code(14)
  SAILING_TO_A_LANDING,
  @Code(15)
  LEAVING_THE_MAP,
  @Code(16)
  SEEKING_A_LANDING_ALONG_THE_COAST
}
