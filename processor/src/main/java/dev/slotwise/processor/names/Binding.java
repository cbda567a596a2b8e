package dev.slotwise.processor.names;

import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Phrases;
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

  /** Returns what the names of a slot's constants in {@code XOffsets} start with. */
  public static String constantStem(Slot slot) {
    return Phrases.upperSnakeCase(slot.name());
  }

  public QualifiedName of(QualifiedName layout) {
    return new QualifiedName(layout.packageName(), List.of(layout.flatName() + suffix));
  }
}
