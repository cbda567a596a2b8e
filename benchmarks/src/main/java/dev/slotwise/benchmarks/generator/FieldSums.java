package dev.slotwise.benchmarks.generator;

import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Writes a class whose method {@code sum} reads every field of a layout, and adds them up. */
final class FieldSums {
  /**
   * The JIT never compiles a method past 8,000 bytes, and some contenders' code is longer than
   * others'.
   */
  private static final int SLOTS_A_METHOD = 50;

  private final Dialect dialect;
  private final StringBuilder methods = new StringBuilder();

  FieldSums(Dialect dialect) {
    this.dialect = dialect;
  }

  String sourceFor(Layout root) {
    sumOf(root, List.of());
    return "package "
        + GeneratePeers.PACKAGE
        + ";\n\npublic final class "
        + dialect.className()
        + " {\n"
        + dialect.members()
        + methods
        + "}\n";
  }

  /** Writes the methods for a record, and returns the name of the one that sums it. */
  private String sumOf(Layout layout, List<Slot> path) {
    String name =
        "sum" + path.stream().map(slot -> "_" + slot.name()).collect(Collectors.joining());
    List<String> statements = Place.within(layout, path).stream().map(this::statement).toList();
    if (statements.size() > SLOTS_A_METHOD) {
      List<String> calls = new ArrayList<>();
      for (int from = 0; from < statements.size(); from += SLOTS_A_METHOD) {
        method(
            name + from,
            layout,
            path,
            statements.subList(from, Math.min(statements.size(), from + SLOTS_A_METHOD)));
        calls.add("sum += " + name + from + "(" + dialect.parameterNames() + ");");
      }
      statements = calls;
    }
    method(name, layout, path, statements);
    return name;
  }

  private String statement(Place place) {
    Slot slot = place.slot();
    StringBuilder statement = new StringBuilder();
    for (int d = 0; d < slot.dimensions().size(); d++) {
      statement
          .append("for (int i# = 0; i# < ".replace("#", Integer.toString(d)))
          .append(slot.dimensions().get(d).count())
          .append("; i")
          .append(d)
          .append("++) ");
    }
    if (slot.nested().isPresent()) {
      return statement
          + "sum += "
          + sumOf(place.nested(), place.path())
          + "("
          + dialect.nested(place)
          + ");";
    }
    return statement
        + "sum += "
        + dialect.number(place)
        + (slot.kind() == Kind.BOOLEAN ? " != 0 ? 1 : 0;" : ";");
  }

  private void method(String name, Layout layout, List<Slot> path, List<String> statements) {
    methods
        .append("\n  public long ")
        .append(name)
        .append('(')
        .append(dialect.parameters(layout, path))
        .append(") {\n    long sum = 0;")
        .append(dialect.opening(layout));
    statements.forEach(statement -> methods.append("\n    ").append(statement));
    methods.append("\n    return sum;\n  }\n");
  }
}
