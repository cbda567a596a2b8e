package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.slotwise.schema.expr.Operator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A Java expression for a term.
 *
 * @param infix its outermost operator, if that stands between two operands
 * @param isChoice whether its outermost operator is the conditional one
 * @param isLong whether Java gives it the type {@code long}, and not a narrower one
 */
record Expression(CodeBlock code, Optional<Operator> infix, boolean isChoice, boolean isLong) {
  /** Returns an expression that never needs parentheses as an operand. */
  static Expression of(CodeBlock code, boolean isLong) {
    return new Expression(code, Optional.empty(), false, isLong);
  }

  static Expression call(CodeBlock method, Expression... arguments) {
    List<CodeBlock> codes = Stream.of(arguments).map(Expression::code).toList();
    return of(CodeBlock.of("$L($L)", method, CodeBlock.join(codes, ", ")), true);
  }

  static Expression infix(Expression left, Operator operator, Expression right) {
    return new Expression(
        CodeBlock.of(
            "$L $L $L",
            left.beside(operator, true),
            operator.symbol(),
            right.beside(operator, false)),
        Optional.of(operator),
        false,
        left.isLong || right.isLong);
  }

  static Expression choice(Expression condition, Expression then, Expression otherwise) {
    return new Expression(
        CodeBlock.of(
            "$L ? $L : $L",
            condition.isChoice ? condition.enclosed() : condition.code,
            then.enclosed(),
            otherwise.enclosed()),
        Optional.empty(),
        true,
        then.isLong || otherwise.isLong);
  }

  /** Returns the code as the operand of a prefix or a cast. */
  CodeBlock enclosed() {
    return infix.isPresent() || isChoice ? CodeBlock.of("($L)", code) : code;
  }

  Expression asLong() {
    if (isLong) {
      return this;
    }
    boolean isLiteral = code.toString().matches("-?[0-9]\\w*");
    return of(isLiteral ? CodeBlock.of("$LL", code) : CodeBlock.of("(long) $L", enclosed()), true);
  }

  /** Leaves parentheses out only where every reader knows the precedence. */
  private CodeBlock beside(Operator outer, boolean isLeft) {
    boolean isLogical = outer == Operator.AND || outer == Operator.OR;
    boolean isClear =
        infix
            .filter(
                inner ->
                    (isLeft && inner == outer && !outer.compares())
                        || (isLogical && inner.compares())
                        || (inner.precedence() >= Operator.PLUS.precedence()
                            && inner.precedence() > outer.precedence()
                            && (outer.compares()
                                || outer.precedence() == Operator.PLUS.precedence())))
            .isPresent();
    return isClear ? code : enclosed();
  }
}
