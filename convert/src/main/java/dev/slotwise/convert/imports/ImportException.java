package dev.slotwise.convert.imports;

/** An import is refused. The message is fit for the user, and has a line for each cause. */
public final class ImportException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public ImportException(String message) {
    super(message);
  }
}
