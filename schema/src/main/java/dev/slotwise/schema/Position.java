package dev.slotwise.schema;

import java.util.Optional;

/**
 * Where something was declared, in any notation.
 *
 * @param owner the type that declares it, which for an inherited slot is not the layout itself
 * @param index its place among the owner's members, among its gaps, or among its magic
 * @param line its line, if it was read from a text file. A Java compiler finds the line by itself.
 */
public record Position(QualifiedName owner, int index, Optional<SourceLine> line) {
  /** Makes a position without a line. */
  public Position(QualifiedName owner, int index) {
    this(owner, index, Optional.empty());
  }
}
