package dev.slotwise.convert.export;

/** What an export may need of a member, or of a layout as a whole. */
enum Aspect {
  /** The member itself. */
  VALUE,
  /** Its stored bits, where the value stands for something else. */
  STORED,
  /** Its decoded number, where the value is more than that or is spelt in digits. */
  NUMBER,
  /** Whether its condition holds. */
  HAS,
  /** Where it starts, counted from the start of the outermost file. */
  START,
  SIZE,
  /** The bytes from one element of a list to the next. */
  EACH,
  COUNT,
  /** That a part of the tail is read on the way through the tail, and not later. */
  IN_TURN,
  /** That the way through the tail gets past a part. */
  PASSED,
  /** The position in Kaitai's stream before a part of the tail. */
  FROM,
  /** The position in Kaitai's stream after it. */
  TO,
  /** Whether a layout is big-endian. */
  ORDER,
  /** Where the Kaitai stream of a layout starts in the outermost file. */
  ORIGIN,
  /** Where a layout's file starts, which may be inside another. */
  FILE_START,
  FILE_END,
  /** The bytes of the outermost file, to search in. */
  BYTES,
  /** A Kaitai type around a layout, which works out its byte order. */
  WRAPPER
}
