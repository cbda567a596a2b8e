package dev.slotwise.benchmarks.generator;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.util.List;

/** How one contender's code reaches a record and its fields. */
interface Dialect {
  String className();

  /** Returns any fields that the class needs. */
  default String members() {
    return "";
  }

  /**
   * Returns the parameters of a method that takes a record, which lies at the end of {@code path}.
   */
  String parameters(Layout layout, List<Slot> path);

  /** Returns the names of those parameters. */
  String parameterNames();

  /** Returns any statement that must come before a record's fields are read. */
  default String opening(Layout layout) {
    return "";
  }

  /** Returns the arguments that stand for a nested record. */
  String nested(Place place);

  /**
   * Returns an expression for a field's number; for a boolean, any that is zero just when it is
   * false.
   */
  String number(Place place);
}
