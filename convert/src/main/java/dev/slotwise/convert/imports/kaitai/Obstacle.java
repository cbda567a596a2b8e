package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.schema.SourceLine;
import dev.slotwise.schema.text.Escapes;

/**
 * Something in a spec that cannot be converted. Where it is about one field, its message goes on
 * from that field's name, as in {@code calculates with floats}.
 */
final class Obstacle extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient SourceLine line;
  private final boolean isConsequence;

  Obstacle(SourceLine line, String message) {
    this(line, message, false);
  }

  private Obstacle(SourceLine line, String message, boolean isConsequence) {
    super(message, null, false, false);
    this.line = line;
    this.isConsequence = isConsequence;
  }

  /** Returns an obstacle that would go away with another. */
  static Obstacle consequence(SourceLine line, String message) {
    return new Obstacle(line, message, true);
  }

  SourceLine line() {
    return line;
  }

  boolean isConsequence() {
    return isConsequence;
  }

  String toLine() {
    return Escapes.printable(line + ": " + getMessage());
  }
}
