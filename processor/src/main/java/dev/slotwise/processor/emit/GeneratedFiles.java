package dev.slotwise.processor.emit;

import dev.slotwise.schema.QualifiedName;
import java.util.List;
import java.util.Optional;

/** What is generated for one layout. Only a sound layout has a schema. */
public record GeneratedFiles(List<Source> sources, Optional<String> schema) {
  /** A top-level class, as ASCII text. */
  public record Source(QualifiedName name, String text) {}
}
