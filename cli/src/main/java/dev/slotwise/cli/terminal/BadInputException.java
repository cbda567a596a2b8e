package dev.slotwise.cli.terminal;

/**
 * Something that the user gave cannot be used. The message names the cause, and is all that is
 * shown.
 */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public BadInputException(String message) {
    super(message);
  }
}
