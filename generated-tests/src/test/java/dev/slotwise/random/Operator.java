package dev.slotwise.random;

import java.math.BigInteger;

/** What joins two expressions. A function has the precedence of a name. */
public enum Operator {
  OR("||", 1),
  AND("&&", 2),
  BIT_OR("|", 3),
  XOR("^", 4),
  BIT_AND("&", 5),
  EQUAL("==", 6),
  NOT_EQUAL("!=", 6),
  LESS("<", 7),
  AT_MOST("<=", 7),
  GREATER(">", 7),
  AT_LEAST(">=", 7),
  SHIFT_LEFT("<<", 8),
  SHIFT_RIGHT(">>", 8),
  SHIFT_RIGHT_UNSIGNED(">>>", 8),
  PLUS("+", 9),
  MINUS("-", 9),
  TIMES("*", 10),
  DIVIDE("/", 10),
  REMAINDER("%", 10),
  MIN("min", Expr.TIGHTEST),
  MAX("max", Expr.TIGHTEST),
  ALIGN("align", Expr.TIGHTEST);

  final String symbol;
  final int precedence;

  Operator(String symbol, int precedence) {
    this.symbol = symbol;
    this.precedence = precedence;
  }

  /** Returns the exact result, which may not fit into a {@code long}. */
  BigInteger apply(Expr left, Expr right, Scope scope) {
    return switch (this) {
      case OR -> Expr.truth(left.holdsIn(scope) || right.holdsIn(scope));
      case AND -> Expr.truth(left.holdsIn(scope) && right.holdsIn(scope));
      case BIT_OR -> left.valueIn(scope).or(right.valueIn(scope));
      case XOR -> left.valueIn(scope).xor(right.valueIn(scope));
      case BIT_AND -> left.valueIn(scope).and(right.valueIn(scope));
      case EQUAL -> Expr.truth(left.valueIn(scope).equals(right.valueIn(scope)));
      case NOT_EQUAL -> Expr.truth(!left.valueIn(scope).equals(right.valueIn(scope)));
      case LESS -> Expr.truth(left.numberIn(scope).compareTo(right.numberIn(scope)) < 0);
      case AT_MOST -> Expr.truth(left.numberIn(scope).compareTo(right.numberIn(scope)) <= 0);
      case GREATER -> LESS.apply(right, left, scope);
      case AT_LEAST -> AT_MOST.apply(right, left, scope);
      case SHIFT_LEFT -> left.numberIn(scope).shiftLeft(distance(right, scope));
      case SHIFT_RIGHT ->
          left.isUnsigned()
              ? SHIFT_RIGHT_UNSIGNED.apply(left, right, scope)
              : left.valueIn(scope).shiftRight(distance(right, scope));
      case SHIFT_RIGHT_UNSIGNED ->
          BigInteger.valueOf(left.valueIn(scope).longValue() >>> distance(right, scope));
      case PLUS -> left.numberIn(scope).add(right.numberIn(scope));
      case MINUS -> left.numberIn(scope).subtract(right.numberIn(scope));
      case TIMES -> left.numberIn(scope).multiply(right.numberIn(scope));
      case DIVIDE -> left.numberIn(scope).divide(divisor(right, scope));
      case REMAINDER -> left.numberIn(scope).remainder(divisor(right, scope));
      case MIN -> left.numberIn(scope).min(right.numberIn(scope));
      case MAX -> left.numberIn(scope).max(right.numberIn(scope));
      case ALIGN -> {
        BigInteger number = left.numberIn(scope);
        BigInteger step = right.numberIn(scope);
        FileError.unless(step.signum() > 0);
        yield number.add(number.negate().mod(step));
      }
    };
  }

  private static int distance(Expr distance, Scope scope) {
    long bits = distance.numberIn(scope).longValueExact();
    FileError.unless(scope.wraps() || (bits >= 0 && bits < Long.SIZE));
    return Math.floorMod(bits, Long.SIZE);
  }

  private static BigInteger divisor(Expr divisor, Scope scope) {
    BigInteger number = divisor.numberIn(scope);
    FileError.unless(number.signum() != 0);
    return number;
  }
}
