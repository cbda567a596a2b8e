package dev.slotwise.schema;

/** What the source says of a stored integer's sign. */
public enum Sign {
  SIGNED,
  UNSIGNED,
  UNSTATED
}
