package dev.slotwise.convert.export;

import dev.slotwise.schema.StoredBits;
import dev.slotwise.schema.expr.Operator;
import java.util.HexFormat;
import java.util.function.BiFunction;

/**
 * Expressions in Kaitai, whose Java calculates in {@code int}.
 *
 * @param fields gives the name of a field that reads an offset with some YAML keys
 */
record KaitaiDialect(KaitaiTypes types, BiFunction<Integer, Keys, String> fields)
    implements FixedDialect {
  @Override
  public int bits() {
    return Integer.SIZE;
  }

  @Override
  public int depth() {
    return KaitaiValues.LONGEST_CHAIN;
  }

  @Override
  public String widened(String number) {
    return asLong(number);
  }

  static String asLong(String number) {
    return (Character.isDigit(number.charAt(0)) ? "(" + number + ")" : number) + ".as<s8>";
  }

  @Override
  public String number(int offset, StoredBits stored) {
    return KaitaiValues.number(
        stored, fields.apply(offset, KaitaiTypes.keysOf(stored, types::primitive)));
  }

  @Override
  public String holds(int offset, byte[] bytes) {
    return "%s == [%s]"
        .formatted(
            fields.apply(offset, Keys.of("size", bytes.length)),
            HexFormat.ofDelimiter(", ").withPrefix("0x").formatHex(bytes));
  }

  @Override
  public String symbol(Operator operator) {
    return switch (operator) {
      case AND -> "and";
      case OR -> "or";
      case NOT -> "not ";
      default -> operator.symbol();
    };
  }

  /** In Java an instance is a boxed number, and {@code ==} on two would compare the boxes. */
  @Override
  public String equal(String left, String right) {
    return left + " <= " + right + " and " + left + " >= " + right;
  }
}
