package dev.slotwise.convert.export;

import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.expr.Operator;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;

/**
 * Spells an operator on two numbers, if the target gets Java's answer for all that they may be.
 * Targets differ on an overflow, and on dividing or shifting a negative number.
 */
record Arithmetic(Dialect dialect) {
  Optional<Spelled> apply(Operator operator, Spelled left, Spelled right) {
    if (operator.compares()) {
      return Optional.of(comparison(operator, left, right));
    }
    if (!fits(left) || !fits(right)) {
      return Optional.empty();
    }
    boolean divides = left.min().signum() >= 0 && right.min().signum() > 0;
    boolean shifts =
        left.min().signum() >= 0
            && right.min().signum() >= 0
            && right.max().compareTo(BigInteger.valueOf(dialect.bits())) < 0;
    Optional<Spelled> result =
        switch (operator) {
          case PLUS -> infix(true, "+", left, right, BigInteger::add);
          case MINUS -> infix(true, "-", left, right, BigInteger::subtract);
          case TIMES -> infix(true, "*", left, right, BigInteger::multiply);
          case DIVIDE -> infix(divides, "/", left, right, BigInteger::divide);
          case REMAINDER ->
              Optional.of(new Bounds(BigInteger.ZERO, right.max().subtract(BigInteger.ONE)))
                  .filter(bounds -> divides)
                  .map(bounds -> Spelled.of(bounds, "%s %% %s", left, right));
          case SHIFT_LEFT -> infix(shifts, "<<", left, right, (a, b) -> a.shiftLeft(b.intValue()));
          case SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED ->
              infix(shifts, ">>", left, right, (a, b) -> a.shiftRight(b.intValue()));
          case BIT_AND, BIT_OR, XOR -> Optional.of(bitwise(operator, left, right));
          case MIN -> Optional.of(extreme("<", left, right, BigInteger::min));
          case MAX -> Optional.of(extreme(">", left, right, BigInteger::max));
          case ALIGN ->
              apply(Operator.MINUS, right, Spelled.literal(1, dialect))
                  .flatMap(slack -> apply(Operator.PLUS, left, slack))
                  .flatMap(sum -> apply(Operator.DIVIDE, sum, right))
                  .flatMap(count -> apply(Operator.TIMES, count, right));
          case OR,
              AND,
              NOT,
              NEGATE,
              COMPLEMENT,
              EQUAL,
              NOT_EQUAL,
              LESS,
              AT_MOST,
              GREATER,
              AT_LEAST ->
              throw new IllegalArgumentException(operator + " gives no number from two");
        };
    return result.filter(this::fits);
  }

  boolean fits(Spelled number) {
    return number.bitLength() < dialect.bits();
  }

  Spelled comparison(Operator operator, Spelled left, Spelled right) {
    boolean isEquality = operator == Operator.EQUAL || operator == Operator.NOT_EQUAL;
    if (!isEquality || left.isConstant() || right.isConstant()) {
      return Spelled.of(Spelled.TRUTH, "%s " + operator.symbol() + " %s", left, right);
    }
    Spelled equal = Spelled.of(Spelled.TRUTH, dialect.equal("%1$s", "%2$s"), left, right);
    return operator == Operator.EQUAL
        ? equal
        : Spelled.of(Spelled.TRUTH, dialect.symbol(Operator.NOT) + "%s", equal);
  }

  private Optional<Spelled> infix(
      boolean isExact,
      String symbol,
      Spelled left,
      Spelled right,
      BinaryOperator<BigInteger> work) {
    if (!isExact) {
      return Optional.empty();
    }
    Spelled result = Spelled.of(corners(left, right, work), "%s " + symbol + " %s", left, right);
    return Optional.of(
        result.isConstant() && fits(result)
            ? Spelled.literal(result.min().longValueExact(), dialect)
            : result);
  }

  static Spelled extreme(
      String symbol, Spelled left, Spelled right, BinaryOperator<BigInteger> work) {
    return Spelled.of(
        corners(left, right, work), "%1$s " + symbol + " %2$s ? %1$s : %2$s", left, right);
  }

  static Spelled bitwise(Operator operator, Spelled left, Spelled right) {
    BigInteger limit = BigInteger.ONE.shiftLeft(Math.max(left.bitLength(), right.bitLength()));
    BigInteger max = limit.subtract(BigInteger.ONE);
    BigInteger min = left.min().min(right.min()).signum() < 0 ? limit.negate() : BigInteger.ZERO;
    for (Spelled mask : List.of(left, right)) {
      if (operator == Operator.BIT_AND && mask.min().signum() >= 0) {
        min = BigInteger.ZERO;
        max = max.min(mask.max());
      }
    }
    return Spelled.of(new Bounds(min, max), "%s " + operator.symbol() + " %s", left, right);
  }

  /** Each of these operations is least, and greatest, where its operands are at their bounds. */
  static Bounds corners(Spelled left, Spelled right, BinaryOperator<BigInteger> work) {
    List<BigInteger> results =
        List.of(
            work.apply(left.min(), right.min()),
            work.apply(left.min(), right.max()),
            work.apply(left.max(), right.min()),
            work.apply(left.max(), right.max()));
    return new Bounds(Collections.min(results), Collections.max(results));
  }
}
