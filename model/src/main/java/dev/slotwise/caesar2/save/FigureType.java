package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** The kinds of soldier on the battlefield. */
public enum FigureType {
  @Code(1)
  ROMAN_HEAVY_INFANTRY,
  @Code(2)
  ROMAN_LIGHT_INFANTRY,
  @Code(3)
  ROMAN_SLINGER,
  @Code(5)
  SWORDSMAN,
  @Code(6)
  SPEARMAN,
  @Code(7)
  AXEMAN,
  @Code(8)
  PIKEMAN,
  @Code(9)
  JAVELIN_THROWER,
  @Code(10)
  SLINGER,
  @Code(11)
  HEAVY_CAVALRY,
  @Code(12)
  LIGHT_CAVALRY,
  @Code(13)
  HORSE_ARCHER,
  @Code(14)
  CAMEL_RIDER,
  @Code(15)
  WAR_ELEPHANT,
  @Code(16)
  BOWMAN,
  @Code(17)
  KNIFEMAN
}
