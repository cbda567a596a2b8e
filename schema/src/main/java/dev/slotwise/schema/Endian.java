package dev.slotwise.schema;

/** The order of the bytes within a number. */
public enum Endian {
  LITTLE_ENDIAN,
  BIG_ENDIAN
}
