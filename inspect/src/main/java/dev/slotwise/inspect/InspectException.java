package dev.slotwise.inspect;

/** The bytes do not fit the layout, or a path or a value is wrong. The message is for the user. */
public sealed class InspectException extends RuntimeException permits Misplaced {
  private static final long serialVersionUID = 1L;

  public InspectException(String message) {
    super(message);
  }

  /** Makes one without a stack trace, since a damaged file may give millions. */
  InspectException(String message, boolean hasTrace) {
    super(message, null, false, hasTrace);
  }
}
