package dev.slotwise.caesar2.data;

import dev.slotwise.Code;

/** Which text files the game opens. The known translations all keep the English names. */
public enum TextLanguage {
  /** {@code .ENG}: stored as 1, and taken for any code that names no other language. */
  @Code(1)
  @Code(0)
  @Code(value = 5, to = 255)
  ENGLISH,
  /** {@code .GER}. */
  @Code(2)
  GERMAN,
  /** {@code .FRE}. */
  @Code(3)
  FRENCH,
  /** {@code .SPA}. */
  @Code(4)
  SPANISH
}
