package dev.slotwise.convert.export;

import dev.slotwise.schema.StoredBits;
import dev.slotwise.schema.expr.Operator;

/** How a target spells the parts of an expression. Offsets count from the start of the layout. */
interface Dialect {
  /** Returns the width of the signed integers in which the target calculates exactly. */
  int bits();

  /** Returns how deep the target's compiler lets operators be nested. */
  int depth();

  String literal(long value);

  String number(int offset, StoredBits stored);

  /** Returns a test of whether some bytes stand at an offset. */
  String holds(int offset, byte[] bytes);

  String symbol(Operator operator);

  /** Returns a test of two numbers for equality, where neither is a literal. */
  String equal(String left, String right);
}
