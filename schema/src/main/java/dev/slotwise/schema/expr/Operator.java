package dev.slotwise.schema.expr;

import java.util.Optional;
import java.util.stream.Stream;

/**
 * What can be done with one or two values. Those with a precedence stand between their operands.
 */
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
  NEGATE("-", 0),
  NOT("!", 0),
  COMPLEMENT("~", 0),
  MIN("min", 0),
  MAX("max", 0),
  /** Rounds its first operand up to a multiple of its second, which must be 1 or more. */
  ALIGN("align", 0);

  private final String symbol;
  private final int precedence;

  Operator(String symbol, int precedence) {
    this.symbol = symbol;
    this.precedence = precedence;
  }

  static Optional<Operator> infix(String symbol) {
    return Stream.of(values())
        .filter(operator -> operator.precedence > 0 && operator.symbol.equals(symbol))
        .findFirst();
  }

  public String symbol() {
    return symbol;
  }

  /** Returns how tightly it binds, as in Java: from 1 to 10, or 0 for a prefix or a function. */
  public int precedence() {
    return precedence;
  }

  public boolean compares() {
    return precedence == EQUAL.precedence || precedence == LESS.precedence;
  }
}
