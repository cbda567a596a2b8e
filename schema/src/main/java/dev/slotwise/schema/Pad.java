package dev.slotwise.schema;

/** What follows text that is shorter than its slot. */
public enum Pad {
  NUL,
  SPACE,
  TERMINATED
}
