package dev.slotwise.schema;

import java.util.List;
import java.util.Optional;

/** The name of a Java type: its package, which may be empty, and its path through outer types. */
public record QualifiedName(String packageName, List<String> simpleNames) {
  public QualifiedName {
    simpleNames = List.copyOf(simpleNames);
  }

  /** Returns a name from its package, and a name such as {@code Farm.Cell} within that. */
  public static QualifiedName of(String packageName, String localName) {
    return new QualifiedName(packageName, List.of(localName.split("\\.", -1)));
  }

  public String simpleName() {
    return simpleNames.get(simpleNames.size() - 1);
  }

  /** Returns the type that this one is declared in, unless it is a top-level one. */
  public Optional<QualifiedName> outer() {
    return simpleNames.size() == 1
        ? Optional.empty()
        : Optional.of(
            new QualifiedName(packageName, simpleNames.subList(0, simpleNames.size() - 1)));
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

  // Java links the equals and hashCode of a record on first use, which slows a short command.
  @Override
  public boolean equals(Object other) {
    return other instanceof QualifiedName name
        && packageName.equals(name.packageName)
        && simpleNames.equals(name.simpleNames);
  }

  @Override
  public int hashCode() {
    return 31 * packageName.hashCode() + simpleNames.hashCode();
  }

  /** Returns the canonical name. */
  @Override
  public String toString() {
    return packageName.isEmpty() ? localName() : packageName + "." + localName();
  }
}
