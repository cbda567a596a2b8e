package dev.slotwise.schema;

/** What a slot's method returns its value in, so that it can return none. */
public enum Wrapper {
  NONE,
  /** {@code Optional}, of the boxed type for a primitive. */
  OPTIONAL,
  /** {@code OptionalInt}, {@code OptionalLong} or {@code OptionalDouble}. */
  PRIMITIVE_OPTIONAL
}
