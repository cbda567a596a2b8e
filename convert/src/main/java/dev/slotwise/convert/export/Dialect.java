package dev.slotwise.convert.export;

import dev.slotwise.schema.expr.Operator;

/** How a target spells the numbers and operators of an expression. */
interface Dialect {
  /** Returns the width of the signed integers in which the target calculates exactly. */
  int bits();

  /** Returns how deep the target's compiler lets operators be nested. */
  int depth();

  default String literal(long value) {
    return value < 0 ? "(" + value + ")" : Long.toString(value);
  }

  default String symbol(Operator operator) {
    return operator.symbol();
  }

  /** Returns a test of two numbers for equality, where neither is a literal. */
  default String equal(String left, String right) {
    return left + " == " + right;
  }

  /** Returns a number in a form whose sums and products may pass {@link #bits}. */
  default String widened(String number) {
    return number;
  }
}
