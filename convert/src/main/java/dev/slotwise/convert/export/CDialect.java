package dev.slotwise.convert.export;

import dev.slotwise.schema.Limits;
import dev.slotwise.schema.StoredBits;

/** Expressions in C, over {@code int64_t}, within a function of {@code self}. */
record CDialect() implements FixedDialect {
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

  private static String address(int offset) {
    return "(const uint8_t *)self + " + offset;
  }
}
