package dev.slotwise.convert.imports.kaitai;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;

/**
 * An expression of Kaitai, as it was written.
 *
 * @param text the literal, the name or the operator. A name may have {@code ::} in it.
 */
record Expr(Form form, String text, List<Expr> operands) {
  enum Form {
    INTEGER,
    FLOAT,
    TEXT,
    /** Text with expressions in it. */
    TEMPLATE,
    LIST,
    NAME,
    /** A constant of an enum. */
    LABEL,
    SIZE_OF,
    BIT_SIZE_OF,
    ATTRIBUTE,
    /** A method, on its first operand. */
    CALL,
    CAST,
    INDEX,
    PREFIX,
    INFIX,
    CHOICE
  }

  static Expr of(Form form, String text, Expr... operands) {
    return new Expr(form, text, List.of(operands));
  }

  Expr operand(int index) {
    return operands.get(index);
  }

  boolean is(Form wanted, String spelling) {
    return form == wanted && text.equals(spelling);
  }

  /** Returns whether it may name a member, rather than calculate. */
  boolean isPath() {
    return EnumSet.of(Form.NAME, Form.ATTRIBUTE, Form.CALL, Form.CAST, Form.INDEX).contains(form);
  }

  List<String> path() {
    return List.of(text.split("::", -1));
  }

  /** Returns the value of an integer. */
  BigInteger integer() {
    return text.startsWith("0x") ? new BigInteger(text.substring(2), 16) : new BigInteger(text);
  }

  /** Returns this expression and all that are inside it. */
  List<Expr> withAllInner() {
    List<Expr> all = new ArrayList<>(List.of(this));
    for (int i = 0; i < all.size(); i++) {
      all.addAll(all.get(i).operands);
    }
    return all;
  }
}
