package dev.slotwise.random.parts;

import dev.slotwise.random.Expr;
import dev.slotwise.random.FileError;
import dev.slotwise.random.Operator;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** An expression of a layout with parts: its source, and what it gives. A boolean is 1 or 0. */
record Formula(String text, ToLongFunction<Setting> meaning) {
  static Formula of(long value) {
    return new Formula(Long.toString(value), setting -> value);
  }

  static Formula truth(String text, Predicate<Setting> holds) {
    return new Formula(text, setting -> holds.test(setting) ? 1 : 0);
  }

  /** Returns a place as the layout that asks counts it: from the start of its own file. */
  static Formula place(String text, ToIntFunction<Setting> offset) {
    return new Formula(text, setting -> offset.applyAsInt(setting) - setting.view().file().start());
  }

  /** Returns the value, or throws {@link FileError}. */
  long valueIn(Setting setting) {
    return meaning.applyAsLong(setting);
  }

  boolean holdsIn(Setting setting) {
    return valueIn(setting) != 0;
  }

  Formula join(Operator operator, long right) {
    return join(operator, of(right));
  }

  Formula join(Operator operator, Formula right) {
    String joined = new Expr.Joined(operator, standIn(text, 0), standIn(right.text, 0)).text();
    return new Formula(
        "(" + joined + ")",
        setting -> {
          long left = valueIn(setting);
          if (operator == (left == 0 ? Operator.AND : Operator.OR)) {
            return left;
          }
          return new Expr.Joined(
                  operator, standIn(text, left), standIn(right.text, right.valueIn(setting)))
              .valueIn(setting.view().headScope())
              .longValueExact();
        });
  }

  Formula choose(Formula then, Formula otherwise) {
    return new Formula(
        "(%s ? %s : %s)".formatted(text, then.text, otherwise.text),
        setting -> (holdsIn(setting) ? then : otherwise).valueIn(setting));
  }

  private static Expr standIn(String text, long value) {
    return new Expr.Fixed("formula", text, value);
  }
}
