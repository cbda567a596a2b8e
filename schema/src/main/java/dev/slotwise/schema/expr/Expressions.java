package dev.slotwise.schema.expr;

import dev.slotwise.schema.Checksum;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Gives the terms of a slot's expressions. For a layout that has passed the rules, none of these
 * throws; otherwise they may throw {@link ExpressionException}.
 */
public final class Expressions {
  private Expressions() {}

  /** Returns the condition of an overlay or a part. */
  public static Optional<Term> condition(Layout layout, Slot slot) {
    return slot.traits().when().map(text -> truth(Scope.of(layout).within(slot), text));
  }

  /** Returns the value of a derived slot, which is checked against the bounds of its type. */
  public static Optional<Term> derivation(Layout layout, Slot slot) {
    return slot.traits()
        .derived()
        .map(
            text ->
                slot.kind() == Kind.BOOLEAN
                    ? truth(Scope.of(layout), text)
                    : new TypeChecker(Scope.of(layout))
                        .within(slot.primitive(), ExpressionParser.parse(text), "its value"));
  }

  /** Returns what a checksum must hold, before that is cut to its width. */
  public static Optional<Term> checksum(Layout layout, Slot slot) {
    return slot.traits()
        .checksum()
        .map(checksum -> number(Scope.of(layout).wrapping(true), checksum.expression()));
  }

  /** Returns the condition without which a checksum counts as matching. */
  public static Optional<Term> checksumCondition(Layout layout, Slot slot) {
    return slot.traits()
        .checksum()
        .flatMap(Checksum::when)
        .map(text -> truth(Scope.of(layout), text));
  }

  /** Returns the condition under which a layout is big-endian, if its files decide that. */
  public static Optional<Term> bigEndianWhen(Layout layout) {
    return layout.bigEndianWhen().map(text -> truth(Scope.of(layout), text));
  }

  /** Returns every path that a member's expressions follow. */
  public static List<SlotPath> pathsOf(Layout layout, Slot slot) {
    List<Optional<Term>> terms =
        new ArrayList<>(
            List.of(
                condition(layout, slot),
                derivation(layout, slot),
                checksum(layout, slot),
                checksumCondition(layout, slot)));
    List<SlotPath> paths = new ArrayList<>();
    if (slot.isPart()) {
      PartTerms part = new PartTerms(layout, slot);
      terms.addAll(List.of(part.at(), part.size(), part.count(), part.each(), part.until()));
      part.in()
          .ifPresent(path -> terms.add(Optional.of(new Term.Place(Term.Place.Measure.END, path))));
      part.arguments().stream().flatMap(PartTerms::pathsOf).forEach(paths::add);
    }
    terms.stream().flatMap(Optional::stream).flatMap(Term::paths).forEach(paths::add);
    return paths;
  }

  static Term truth(Scope scope, String text) {
    return new TypeChecker(scope).truth(ExpressionParser.parse(text));
  }

  static Term number(Scope scope, String text) {
    return new TypeChecker(scope).number(ExpressionParser.parse(text));
  }
}
