package dev.slotwise.inspect;

import dev.slotwise.schema.expr.Operator;
import dev.slotwise.schema.expr.Term;

/** The operators on two numbers. A boolean is 1 or 0. */
final class Arithmetic {
  private Arithmetic() {}

  /**
   * Applies an operator as {@link Term.Binary} describes it.
   *
   * @throws InspectException for an error of the file
   */
  static long apply(Operator operator, long left, long right, boolean wraps) {
    try {
      return switch (operator) {
        case PLUS -> wraps ? left + right : Math.addExact(left, right);
        case MINUS, NEGATE -> wraps ? left - right : Math.subtractExact(left, right);
        case TIMES -> wraps ? left * right : Math.multiplyExact(left, right);
        case DIVIDE -> right == -1 && !wraps ? Math.negateExact(left) : left / divisor(right);
        case REMAINDER -> left % divisor(right);
        case SHIFT_LEFT -> shiftLeft(left, right, wraps);
        case SHIFT_RIGHT -> left >> distance(right, wraps);
        case SHIFT_RIGHT_UNSIGNED -> left >>> distance(right, wraps);
        case BIT_AND, AND -> left & right;
        case BIT_OR, OR -> left | right;
        case XOR -> left ^ right;
        case COMPLEMENT -> ~right;
        case NOT -> bit(right == 0);
        case EQUAL -> bit(left == right);
        case NOT_EQUAL -> bit(left != right);
        case LESS -> bit(left < right);
        case AT_MOST -> bit(left <= right);
        case GREATER -> bit(left > right);
        case AT_LEAST -> bit(left >= right);
        case MIN -> Math.min(left, right);
        case MAX -> Math.max(left, right);
        case ALIGN -> apply(Operator.PLUS, left, toMultiple(left, right), wraps);
      };
    } catch (ArithmeticException overflow) {
      throw new InspectException(
          "the result of %s on %s and %s overflows".formatted(operator.symbol(), left, right));
    }
  }

  static long bit(boolean truth) {
    return truth ? 1 : 0;
  }

  private static long divisor(long number) {
    if (number == 0) {
      throw new InspectException("it divides by zero");
    }
    return number;
  }

  private static long shiftLeft(long number, long by, boolean wraps) {
    long shifted = number << distance(by, wraps);
    if (!wraps && shifted >> by != number) {
      throw new ArithmeticException();
    }
    return shifted;
  }

  private static long distance(long by, boolean wraps) {
    if (!wraps && (by < 0 || by >= Long.SIZE)) {
      throw new InspectException("it shifts by " + by + ", and not by 0 to 63");
    }
    return by;
  }

  private static long toMultiple(long number, long step) {
    if (step < 1) {
      throw new InspectException("it aligns to " + step + ", and not to 1 or more");
    }
    return (step - Math.floorMod(number, step)) % step;
  }
}
