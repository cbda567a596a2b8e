package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** The governor's ranks, lowest first. */
public enum Rank {
  @Code(0)
  CITIZEN,
  @Code(1)
  DECURION,
  @Code(2)
  APPARITOR,
  @Code(3)
  MAGISTRATE,
  @Code(4)
  QUAESTOR,
  @Code(5)
  PROCURATOR,
  @Code(6)
  AEDILE,
  @Code(7)
  PRAETOR,
  @Code(8)
  PROCONSUL,
  @Code(9)
  CONSUL,
  @Code(10)
  CAESAR
}
