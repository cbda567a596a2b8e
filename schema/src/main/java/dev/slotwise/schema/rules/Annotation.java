package dev.slotwise.schema.rules;

import java.util.List;

/** The annotations of the layout language. The processor knows them by name alone. */
public enum Annotation {
  LAYOUT("Layout"),
  SLOT("Slot"),
  GAP("Gap"),
  COUNT("Count"),
  SIGNED("Signed"),
  UNSIGNED("Unsigned"),
  BITS("Bits"),
  OVERLAY("Overlay"),
  TEXT("Text"),
  CODE("Code"),
  MAGIC("Magic"),
  SCALE("Scale"),
  ENCODED("Encoded"),
  TIME("Time"),
  PACKED("Packed"),
  RANGE("Range"),
  HEX("Hex"),
  ALPHABET("Alphabet"),
  WHEN("When"),
  DERIVED("Derived"),
  CHECKSUM("Checksum"),
  PART("Part"),
  GIVEN("Given");

  private final String simpleName;

  Annotation(String simpleName) {
    this.simpleName = simpleName;
  }

  public String qualifiedName() {
    return "dev.slotwise." + simpleName;
  }

  /** Returns the annotation's name, and that of its container if it can be repeated. */
  public List<String> namesInUse() {
    return this == GAP || this == CODE || this == MAGIC
        ? List.of(qualifiedName(), qualifiedName() + ".List")
        : List.of(qualifiedName());
  }

  @Override
  public String toString() {
    return "@" + simpleName;
  }
}
