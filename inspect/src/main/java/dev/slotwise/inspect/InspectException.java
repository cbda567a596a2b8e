package dev.slotwise.inspect;

/** The bytes do not fit the layout, or a path or a value is wrong. The message is for the user. */
public final class InspectException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public InspectException(String message) {
    super(message);
  }
}
