package dev.slotwise.schema.expr;

import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Suggestions;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Looks up the names in a path such as {@code a.b[i].c}. */
record PathChecker(Layout layout, Function<Syntax, Term> numbers) {
  /** A path, and whether its last name was that of the stored bits, such as {@code cropCode}. */
  record Found(SlotPath path, boolean raw) {}

  static boolean isPath(Syntax syntax) {
    return syntax.form() == Syntax.Form.NAME
        || syntax.form() == Syntax.Form.MEMBER
        || syntax.form() == Syntax.Form.INDEX;
  }

  Found find(Syntax syntax) {
    return switch (syntax.form()) {
      case NAME -> member(layout, new SlotPath(List.of()), syntax);
      case MEMBER -> {
        SlotPath outer = element(syntax.operand(0)).path();
        if (outer.slot().kind() != Kind.LAYOUT) {
          throw syntax.wrong(
              "looks for %s inside %s, which is no layout"
                  .formatted(syntax.text(), outer.slot().name()),
              "Remove it.");
        }
        yield member(outer.slot().layout(), outer, syntax);
      }
      case INDEX -> indexed(find(syntax.operand(0)), syntax);
      case NUMBER, TEXT, CALL, PREFIX, INFIX, CHOICE ->
          throw new ExpressionException(
              syntax.start(), "has a value where a slot is needed", "Write the name of a slot.");
    };
  }

  /** Finds a path that gives every index of its last slot. */
  Found element(Syntax syntax) {
    Found found = find(syntax);
    if (!found.path().last().isComplete()) {
      Slot slot = found.path().slot();
      throw syntax.wrong(
          "reads the whole array " + slot.name(),
          "Pick an element, as in " + slot.name() + "[0]".repeat(slot.dimensions().size()) + ".");
    }
    return found;
  }

  /** Returns whether a bare name is one of the layout's. */
  boolean knows(String name) {
    return layout.members().stream()
        .anyMatch(slot -> slot.name().equals(name) || slot.storedName().equals(Optional.of(name)));
  }

  private Found indexed(Found array, Syntax syntax) {
    SlotPath.Step step = array.path().last();
    if (step.isComplete()) {
      throw syntax.wrong("gives " + step.slot().name() + " an index too many", "Remove it.");
    }
    int last = step.slot().dimensions().get(step.indexes().size()).count() - 1;
    Term index = numbers.apply(syntax.operand(1));
    if (index instanceof Term.Literal literal && (literal.value() < 0 || literal.value() > last)) {
      throw syntax
          .operand(1)
          .wrong("has an index outside " + step.slot().name(), "Give one from 0 to " + last + ".");
    }
    Term checked =
        index instanceof Term.Literal
            ? index
            : new Term.Bounded(index, 0, last, "the index of " + step.slot().name());
    return new Found(array.path().indexed(checked), array.raw());
  }

  private static Found member(Layout owner, SlotPath outer, Syntax name) {
    List<Slot> members = owner.members();
    Slot slot =
        members.stream()
            .filter(member -> member.name().equals(name.text()))
            .findFirst()
            .or(
                () ->
                    members.stream()
                        .filter(member -> member.storedName().equals(Optional.of(name.text())))
                        .findFirst())
            .orElseThrow(
                () ->
                    name.wrong(
                        "names %s, which is no slot or derived value of %s"
                            .formatted(name.text(), owner.name().localName()),
                        Suggestions.nearest(name.text(), members.stream().map(Slot::name).toList())
                            .map(near -> "Did you mean " + near + "?")
                            .orElse("Declare it.")));
    return new Found(
        outer.then(new SlotPath.Step(owner, slot, List.of())), !slot.name().equals(name.text()));
  }
}
