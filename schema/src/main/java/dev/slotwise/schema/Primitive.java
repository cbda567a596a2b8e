package dev.slotwise.schema;

import java.util.Locale;

/** Java's numeric types. */
public enum Primitive {
  BYTE(1),
  SHORT(2),
  INT(4),
  LONG(8),
  FLOAT(4),
  DOUBLE(8);

  private final int bytes;

  Primitive(int bytes) {
    this.bytes = bytes;
  }

  public int bytes() {
    return bytes;
  }

  public int bits() {
    return bytes * Byte.SIZE;
  }

  public String keyword() {
    return name().toLowerCase(Locale.ROOT);
  }
}
