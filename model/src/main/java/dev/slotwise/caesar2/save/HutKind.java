package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** The settlements that a province can begin with. */
public enum HutKind {
  @Code(0)
  NONE,
  @Code(1)
  ROMAN_TOWN,
  @Code(2)
  WEAK_TRIBE,
  @Code(3)
  LOCAL_TRIBE,
  @Code(4)
  STRONG_TRIBE,
  @Code(5)
  POWERFUL_TRIBE
}
