package dev.slotwise.schema;

/** The kinds of value. Each has a record in {@link ValueType}. */
public enum Kind {
  INTEGER,
  FLOAT,
  BOOLEAN,
  ENUM,
  TEXT,
  BYTES,
  LAYOUT;

  /** Returns whether byte order matters to a value of more than one byte. */
  public boolean isNumber() {
    return switch (this) {
      case INTEGER, FLOAT, BOOLEAN, ENUM -> true;
      case TEXT, BYTES, LAYOUT -> false;
    };
  }
}
