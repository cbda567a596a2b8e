package dev.slotwise.schema;

/** The largest layouts that Slotwise takes. Each keeps generated code within what a class holds. */
public final class Limits {
  public static final int SLOTS = 4_096;
  public static final int BYTES = 1 << 30;
  public static final int DEPTH = 16;
  public static final int DIMENSIONS = 4;
  public static final int MAGIC_BYTES = 1_024;
  public static final int CODES = 2_048;

  public static final int PACKED_BITS = 56;
  public static final int EXPRESSION_LENGTH = 1_000;
  public static final int EXPRESSION_DEPTH = 64;

  /** Of an expression together with the derived values and conditions that it needs. */
  public static final int EXPRESSION_OPERATIONS = 10_000;

  /** How many derived values and conditions may each need the next. */
  public static final int EXPRESSION_LEVELS = 16;

  public static final int PARTS = 256;

  /** A method takes at most 255 words of parameters, and a {@code long} is two. */
  public static final int GIVENS = 32;

  /** How many parts may lie one inside the other in a file. */
  public static final int NESTING = 256;

  private Limits() {}
}
