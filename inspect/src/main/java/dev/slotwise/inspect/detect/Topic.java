package dev.slotwise.inspect.detect;

import java.util.Locale;

/** What a guess takes some bytes to be. */
public enum Topic {
  /** A value that the user has given. */
  KNOWN,
  CHECKSUM,
  ARRAY,
  MAGIC,
  CONSTANT,
  LENGTH,
  INTEGER,
  CODE,
  FLAGS,
  FLOAT,
  TIME,
  UUID,
  TEXT;

  /** Returns how much a draft would miss such a guess, where 0 is the most. */
  public int rank() {
    return switch (this) {
      case KNOWN, MAGIC -> 0;
      case CHECKSUM, ARRAY -> 1;
      case LENGTH, INTEGER, CODE, FLAGS, FLOAT, TIME, UUID, TEXT -> 2;
      case CONSTANT -> 3;
    };
  }

  /** Returns the word for it in JSON and in the names of slots. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
