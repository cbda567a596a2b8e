package dev.slotwise.processor.names;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A method's name and the erased, qualified names of its parameter types. */
public record Signature(String name, List<String> parameters) {
  public Signature {
    parameters = List.copyOf(parameters);
  }

  public static Signature of(String name, String... parameters) {
    return new Signature(name, List.of(parameters));
  }

  /** Returns the signature of an accessor: one {@code int} a dimension, then any value. */
  public static Signature indexed(String name, int dimensions, String... value) {
    List<String> parameters = new ArrayList<>(Collections.nCopies(dimensions, "int"));
    parameters.addAll(List.of(value));
    return new Signature(name, parameters);
  }

  @Override
  public String toString() {
    return name + "(" + String.join(", ", parameters) + ")";
  }
}
