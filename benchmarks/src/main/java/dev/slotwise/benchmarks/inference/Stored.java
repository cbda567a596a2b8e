package dev.slotwise.benchmarks.inference;

/** How a specification says that a field is stored. */
enum Stored {
  LITTLE_ENDIAN,
  BIG_ENDIAN,
  OCTAL,
  TEXT,
  /** Neither one number nor a text, so nobody would look for it: padding, an address, a GUID. */
  OPAQUE
}
