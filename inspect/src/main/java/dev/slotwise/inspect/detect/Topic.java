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

  /** Returns the word for it in JSON and in the names of slots. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
