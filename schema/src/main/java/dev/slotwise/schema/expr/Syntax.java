package dev.slotwise.schema.expr;

import java.util.List;

/**
 * An expression as it was written, before any name is looked up.
 *
 * @param text the literal, the name or the operator
 * @param at where that stands in the expression
 */
record Syntax(Form form, String text, int at, List<Syntax> operands) {
  enum Form {
    NUMBER,
    TEXT,
    NAME,
    /** {@code operand.text} */
    MEMBER,
    /** {@code array[index]} */
    INDEX,
    CALL,
    PREFIX,
    INFIX,
    CHOICE
  }

  Syntax operand(int index) {
    return operands.get(index);
  }

  /** Returns where the whole of this piece starts. */
  int start() {
    return operands.isEmpty() ? at : Math.min(at, operand(0).start());
  }

  /** Returns the most operations that lie one inside the other. */
  int depth() {
    return operands.stream().mapToInt(operand -> 1 + operand.depth()).max().orElse(0);
  }

  ExpressionException wrong(String fault, String remedy) {
    return new ExpressionException(at, fault, remedy);
  }
}
