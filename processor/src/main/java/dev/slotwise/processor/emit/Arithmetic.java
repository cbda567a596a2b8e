package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.slotwise.schema.expr.Operator;
import dev.slotwise.schema.expr.Term;

/** The operators of expressions. Where one can fail, it throws rather than give a wrong number. */
final class Arithmetic {
  private static final String WITHIN =
      """
      static long within(long value, long min, long max, String what) {
        if (value < min || value > max) {
          throw new IllegalStateException(what + " is " + value + ", outside " + min + " to " + max);
        }
        return value;
      }
      """;

  private static final String DIVISOR =
      """
      static long divisor(long value) {
        if (value == 0) {
          throw new IllegalStateException("it divides by zero");
        }
        return value;
      }
      """;

  private static final String DIVIDE =
      """
      static long divideExact(long left, long right) {
        return right == -1 ? Math.negateExact(left) : left / $1L(right);
      }
      """;

  private static final String SHIFT_LEFT =
      """
      static long shiftLeftExact(long value, long distance) {
        if (((value << distance) >> distance) != value) {
          throw new IllegalStateException("it overflows");
        }
        return value << distance;
      }
      """;

  private static final String ALIGN =
      """
      static long align(long value, long to) {
        long over = Math.floorMod(value, $1L(to, 1, Long.MAX_VALUE, "an alignment"));
        return over == 0 ? value : $2L;
      }
      """;

  private final ClassScope scope;
  private boolean mayFail;

  Arithmetic(ClassScope scope) {
    this.scope = scope;
  }

  /** Returns whether any of the code made so far can throw. */
  boolean mayFail() {
    return mayFail;
  }

  Expression unary(Term.Unary term, Expression operand) {
    if (term.operator() != Operator.NEGATE) {
      return Expression.of(
          CodeBlock.of("$L$L", term.operator().symbol(), operand.enclosed()), operand.isLong());
    }
    if (!term.wraps()) {
      return failing(math("negateExact"), operand.asLong());
    }
    // Two minus signs in a row would be a decrement.
    CodeBlock value = operand.asLong().enclosed();
    return Expression.of(
        CodeBlock.of(value.toString().startsWith("-") ? "-($L)" : "-$L", value), true);
  }

  Expression binary(Term.Binary term, Expression left, Expression right) {
    Operator operator = term.operator();
    return switch (operator) {
      case PLUS -> exact(term, "addExact", left, right);
      case MINUS -> exact(term, "subtractExact", left, right);
      case TIMES -> exact(term, "multiplyExact", left, right);
      case DIVIDE, REMAINDER -> divide(term, left, right);
      case SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> shift(term, left, right);
      case MIN, MAX ->
          Expression.of(
              Expression.call(math(operator.symbol()), left, right).code(),
              left.isLong() || right.isLong());
      case ALIGN -> failing(aligner(term.wraps()), left, right);
      default -> Expression.infix(left, operator, right);
    };
  }

  Expression within(Expression value, long min, long max, String what) {
    mayFail = true;
    return Expression.of(
        CodeBlock.of(
            "$L($L, $L, $L, $S)",
            scope.helper(WITHIN),
            value.code(),
            JdkTypes.literal(min),
            JdkTypes.literal(max),
            what),
        true);
  }

  /** One operand has to be a long, or Java would calculate in 32 bits. */
  private Expression exact(Term.Binary term, String method, Expression left, Expression right) {
    Expression first = right.isLong() ? left : left.asLong();
    return term.wraps()
        ? Expression.infix(first, term.operator(), right)
        : failing(math(method), first, right);
  }

  private Expression divide(Term.Binary term, Expression left, Expression right) {
    if (isLiteralIn(term.right(), 1, Long.MAX_VALUE)) {
      return Expression.infix(left, term.operator(), right);
    }
    String divisor = scope.helper(DIVISOR);
    return term.wraps() || term.operator() == Operator.REMAINDER
        ? Expression.infix(left, term.operator(), failing(divisor, right))
        : failing(scope.helper(DIVIDE, divisor), left, right);
  }

  private Expression shift(Term.Binary term, Expression left, Expression right) {
    Expression distance =
        term.wraps() || isLiteralIn(term.right(), 0, Long.SIZE - 1)
            ? right
            : within(right, 0, Long.SIZE - 1, "a shift");
    return term.operator() == Operator.SHIFT_LEFT && !term.wraps()
        ? failing(scope.helper(SHIFT_LEFT), left, distance)
        : Expression.infix(left.asLong(), term.operator(), distance);
  }

  private String aligner(boolean wraps) {
    String name = wraps ? "align" : "alignExact";
    CodeBlock sum = scope.code(wraps ? "value + (to - over)" : "Math.addExact(value, to - over)");
    return scope.helperNamed(
        name, name, () -> scope.templates().method(ALIGN, scope.helper(WITHIN), sum));
  }

  private Expression failing(String helper, Expression... arguments) {
    return failing(CodeBlock.of("$L", helper), arguments);
  }

  private Expression failing(CodeBlock method, Expression... arguments) {
    mayFail = true;
    return Expression.call(method, arguments);
  }

  private static CodeBlock math(String method) {
    return CodeBlock.of("$T.$L", Math.class, method);
  }

  private static boolean isLiteralIn(Term term, long min, long max) {
    return term instanceof Term.Literal literal && literal.value() >= min && literal.value() <= max;
  }
}
