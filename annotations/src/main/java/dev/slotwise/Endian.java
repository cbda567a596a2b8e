package dev.slotwise;

/** The order of the bytes within a number. */
public enum Endian {
  /** Least significant byte first: {@code 01 02} is 0x0201. */
  LITTLE_ENDIAN,
  /** Most significant byte first: {@code 01 02} is 0x0102. */
  BIG_ENDIAN,
  /** What an annotation holds when its {@code order} is left out. Slotwise never guesses one. */
  UNSTATED
}
