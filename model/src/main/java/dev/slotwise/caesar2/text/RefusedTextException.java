package dev.slotwise.caesar2.text;

/**
 * An edit, a correction or a PO conversion was refused because of what the user gave it. The
 * message is written for that user. Any other {@link IllegalArgumentException} is a bug.
 */
public final class RefusedTextException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  /** Takes a message with one line for each fault. */
  public RefusedTextException(String message) {
    super(message);
  }
}
