package dev.slotwise.schema.expr;

import dev.slotwise.schema.Checksum;
import dev.slotwise.schema.IntegerWidth;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.util.Optional;

/**
 * Gives the terms of a slot's expressions. For a layout that has passed the rules, none of these
 * throws; otherwise they may throw {@link ExpressionException}.
 */
public final class Expressions {
  private Expressions() {}

  /** Returns the condition of an overlay. */
  public static Optional<Term> condition(Layout layout, Slot slot) {
    return slot.traits().when().map(text -> truth(layout, text));
  }

  /** Returns the value of a derived slot, which is checked against the bounds of its type. */
  public static Optional<Term> derivation(Layout layout, Slot slot) {
    return slot.traits()
        .derived()
        .map(
            text ->
                slot.kind() == Kind.BOOLEAN ? truth(layout, text) : integer(layout, text, slot));
  }

  /** Returns what a checksum must hold, before that is cut to its width. */
  public static Optional<Term> checksum(Layout layout, Slot slot) {
    return slot.traits()
        .checksum()
        .map(
            checksum ->
                new TypeChecker(layout, true)
                    .number(ExpressionParser.parse(checksum.expression())));
  }

  /** Returns the condition without which a checksum counts as matching. */
  public static Optional<Term> checksumCondition(Layout layout, Slot slot) {
    return slot.traits().checksum().flatMap(Checksum::when).map(text -> truth(layout, text));
  }

  private static Term truth(Layout layout, String text) {
    return new TypeChecker(layout, false).truth(ExpressionParser.parse(text));
  }

  private static Term integer(Layout layout, String text, Slot slot) {
    Term term = new TypeChecker(layout, false).number(ExpressionParser.parse(text));
    IntegerWidth type = new IntegerWidth(slot.primitive().bits(), true);
    return type.fillsLong() ? term : new Term.Bounded(term, type.min(), type.max(), "its value");
  }
}
