package dev.slotwise.schema.expr;

/** An expression is wrong at some place. The message completes "The expression ...". */
public final class ExpressionException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final int index;
  private final String remedy;

  ExpressionException(int index, String fault, String remedy) {
    super(fault, null, false, false);
    this.index = index;
    this.remedy = remedy;
  }

  /** Returns the place in the expression, from 0. */
  public int index() {
    return index;
  }

  /** Returns the way out, as a sentence. */
  public String remedy() {
    return remedy;
  }
}
