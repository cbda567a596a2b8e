package dev.slotwise.schema;

/** The largest layouts that Slotwise takes. Each keeps generated code within what a class holds. */
public final class Limits {
  public static final int SLOTS = 4_096;
  public static final int BYTES = 1 << 30;
  public static final int DEPTH = 16;
  public static final int DIMENSIONS = 4;
  public static final int MAGIC_BYTES = 1_024;
  public static final int CODES = 2_048;

  private Limits() {}
}
