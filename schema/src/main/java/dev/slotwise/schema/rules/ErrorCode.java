package dev.slotwise.schema.rules;

import java.util.Locale;

/** The kinds of mistake. Each has a section in {@code docs/errors.md}. */
public enum ErrorCode {
  // The bytes do not add up.
  TOTAL,
  OVERLAP,
  HOLE,
  PAST_END,
  SPAN,
  // A value does not suit its slot.
  COUNT,
  INDEX,
  NESTED_SIZE,
  WIDTH,
  SIGN,
  ORDER,
  MASK,
  CODE,
  TEXT,
  MAGIC,
  TYPE,
  ENCODING,
  SCALE,
  TIME,
  PACKED,
  RANGE,
  // An expression is wrong, or out of place.
  EXPRESSION,
  WHEN,
  CHECKSUM,
  // A part cannot be placed.
  PART,
  TAIL,
  GIVEN,
  // A declaration cannot be bound.
  MISPLACED,
  MISSING_SLOT,
  INTERFACE,
  VISIBILITY,
  NAME_CLASH,
  OVERRIDE,
  REFINEMENT,
  CYCLE,
  LIMIT,
  // The build is at fault.
  JAVA_VERSION,
  UNRESOLVED,
  OUTPUT;

  /** Returns the code as messages show it, as in {@code past-end}. */
  public String tag() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
