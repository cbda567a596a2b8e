package dev.slotwise.convert.export;

import dev.slotwise.schema.Limits;
import dev.slotwise.schema.StoredBits;
import dev.slotwise.schema.expr.Operator;

/** Expressions in C, over {@code int64_t}, within a function of {@code self}. */
record CDialect() implements Dialect {
  @Override
  public int bits() {
    return Long.SIZE;
  }

  @Override
  public int depth() {
    return Limits.EXPRESSION_DEPTH;
  }

  @Override
  public String literal(long value) {
    return value == Long.MIN_VALUE ? "INT64_MIN" : value + "LL";
  }

  @Override
  public String number(int offset, StoredBits stored) {
    String bits = CSlot.bits(stored, address(offset));
    return stored.signed()
        ? "slotwise_signed(" + bits + ", " + stored.bits() + ")"
        : "(int64_t)" + (stored.isWhole() ? bits : "(" + bits + ")");
  }

  @Override
  public String holds(int offset, byte[] bytes) {
    return "memcmp(%s, %s, %s) == 0"
        .formatted(address(offset), CHeader.literal(bytes), bytes.length);
  }

  @Override
  public String symbol(Operator operator) {
    return operator.symbol();
  }

  @Override
  public String equal(String left, String right) {
    return left + " == " + right;
  }

  private static String address(int offset) {
    return "(const uint8_t *)self + " + offset;
  }
}
