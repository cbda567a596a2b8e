package dev.slotwise.processor.emit;

/** What some generated code knows of its view's storage. */
enum Backing {
  EITHER("array, buffer"),
  ARRAY("array, null"),
  BUFFER("null, buffer");

  private final String arguments;

  Backing(String arguments) {
    this.arguments = arguments;
  }

  /** Returns the storage, as the first arguments of {@code viewOf}. */
  String arguments() {
    return arguments;
  }
}
