package dev.slotwise.schema;

import java.util.UUID;

/** The kinds of value. Each has a record in {@link ValueType}. */
public enum Kind {
  INTEGER,
  FLOAT,
  BOOLEAN,
  ENUM,
  SCALED,
  TIME,
  DOS_TIME,
  FLAGS,
  UUID,
  TEXT,
  BYTES,
  LAYOUT;

  /** Returns whether byte order matters to a value of more than one byte. */
  public boolean hasByteOrder() {
    return switch (this) {
      case INTEGER, FLOAT, BOOLEAN, ENUM, SCALED, TIME, DOS_TIME, FLAGS, UUID -> true;
      case TEXT, BYTES, LAYOUT -> false;
    };
  }

  /** Returns whether the bytes count something, and so may have a sign or an encoding. */
  public boolean isCount() {
    return switch (this) {
      case INTEGER, SCALED, TIME -> true;
      case FLOAT, BOOLEAN, ENUM, DOS_TIME, FLAGS, UUID, TEXT, BYTES, LAYOUT -> false;
    };
  }
}
