package dev.slotwise.convert.imports.c;

/** One struct has no layout. That ends the import only if the struct was asked for. */
final class Unfit extends RuntimeException {
  private static final long serialVersionUID = 1L;

  Unfit(String reason) {
    super(reason);
  }

  /** Returns the place and the cause, as a sentence. */
  String reason() {
    return String.valueOf(getMessage());
  }
}
