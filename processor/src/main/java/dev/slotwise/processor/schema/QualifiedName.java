package dev.slotwise.processor.schema;

import java.util.List;

/** The name of a Java type: its package, which may be empty, and its path through outer types. */
public record QualifiedName(String packageName, List<String> simpleNames) {
  public QualifiedName {
    simpleNames = List.copyOf(simpleNames);
  }

  public String simpleName() {
    return simpleNames.get(simpleNames.size() - 1);
  }

  /** Returns the name within the package, as in {@code Farm.Cell}. */
  public String localName() {
    return String.join(".", simpleNames);
  }

  /** Returns the stem of generated names, as in {@code Farm_Cell}. */
  public String flatName() {
    return String.join("_", simpleNames);
  }

  /** Returns the file name of this layout's schema, a resource in its package. */
  public String schemaFileName() {
    return flatName() + ".slotwise.json";
  }

  /** Returns the canonical name. */
  @Override
  public String toString() {
    return packageName.isEmpty() ? localName() : packageName + "." + localName();
  }
}
