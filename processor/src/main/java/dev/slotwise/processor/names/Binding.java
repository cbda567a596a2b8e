package dev.slotwise.processor.names;

import dev.slotwise.schema.QualifiedName;
import java.util.List;

/** The classes that are generated for a layout. */
public enum Binding {
  READER("Reader"),
  WRITER("Writer"),
  OFFSETS("Offsets");

  private final String suffix;

  Binding(String suffix) {
    this.suffix = suffix;
  }

  public QualifiedName of(QualifiedName layout) {
    return new QualifiedName(layout.packageName(), List.of(layout.flatName() + suffix));
  }
}
