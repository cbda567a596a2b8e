package dev.slotwise.schema.expr;

import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Suggestions;
import java.util.List;
import java.util.Optional;

/**
 * Looks up the names in a path such as {@code a.b[i].c}.
 *
 * @param namesOnly whether indexes and conditions are left unchecked, to learn just the type
 */
record PathChecker(Scope scope, boolean namesOnly) {
  private static final String IT = "it";

  /** A path, and whether its last name was that of the stored bits, such as {@code cropCode}. */
  record Found(SlotPath path, boolean raw) {}

  static boolean isPath(Syntax syntax) {
    return syntax.form() == Syntax.Form.NAME
        || syntax.form() == Syntax.Form.MEMBER
        || syntax.form() == Syntax.Form.INDEX
        || (syntax.form() == Syntax.Form.CALL && syntax.text().equals("first"));
  }

  Found find(Syntax syntax) {
    if (!isPath(syntax)) {
      throw notAPath(syntax);
    }
    return switch (syntax.form()) {
      case NAME ->
          scope
              .it()
              .filter(it -> syntax.text().equals(IT))
              .map(it -> new Found(new SlotPath(List.of(it)), false))
              .orElseGet(() -> member(scope.layout(), new SlotPath(List.of()), syntax));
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
      case CALL -> first(syntax);
      case NUMBER, TEXT, PREFIX, INFIX, CHOICE -> throw notAPath(syntax);
    };
  }

  private static ExpressionException notAPath(Syntax syntax) {
    return new ExpressionException(
        syntax.start(), "has a value where a slot is needed", "Write the name of a slot.");
  }

  /** Finds a path to what has bytes of its own. */
  SlotPath bytes(Syntax syntax) {
    SlotPath path = find(syntax).path();
    Slot slot = path.slot();
    if ((!slot.isStored() && slot.kind() != Kind.LAYOUT)
        || (slot.isPacked() && !path.last().isWhole())) {
      throw syntax.wrong(
          "takes the bytes of " + slot.name() + ", which has none of its own",
          "Name a slot, or give from and to.");
    }
    return path;
  }

  /** Finds a path that gives every index of its last slot. */
  Found element(Syntax syntax) {
    Found found = find(syntax);
    if (!found.path().last().isComplete()) {
      Slot slot = found.path().slot();
      throw syntax.wrong(
          "reads the whole " + (slot.isList() ? "list " : "array ") + slot.name(),
          "Pick an element, as in "
              + slot.name()
              + "[0]".repeat(found.path().last().indexesNeeded())
              + ".");
    }
    return found;
  }

  /** Returns whether a bare name is one of the layout's. */
  boolean knows(String name) {
    return (name.equals(IT) && scope.it().isPresent())
        || scope.layout().members().stream()
            .anyMatch(
                slot -> slot.name().equals(name) || slot.storedName().equals(Optional.of(name)));
  }

  private Found indexed(Found array, Syntax syntax) {
    SlotPath.Step step = array.path().last();
    if (step.isComplete()) {
      throw syntax.wrong("gives " + step.slot().name() + " an index too many", "Remove it.");
    }
    boolean isList = step.slot().isList();
    int last =
        isList
            ? Integer.MAX_VALUE - 1
            : step.slot().dimensions().get(step.indexes().size()).count() - 1;
    Term index =
        namesOnly ? new Term.Literal(0, false) : new TypeChecker(scope).place(syntax.operand(1));
    if (index instanceof Term.Literal literal && (literal.value() < 0 || literal.value() > last)) {
      throw syntax
          .operand(1)
          .wrong(
              "has an index outside " + step.slot().name(),
              isList ? "Count from 0." : "Give one from 0 to " + last + ".");
    }
    Term checked =
        index instanceof Term.Literal
            ? index
            : new Term.Bounded(index, 0, last, "the index of " + step.slot().name());
    return new Found(array.path().indexed(checked), array.raw());
  }

  private Found first(Syntax call) {
    scope.requireParts(call);
    Functions.requireArguments(
        call,
        call.operands().size() == 2 || call.operands().size() == 3,
        "a list, a condition on it, and perhaps a number to order by");
    Found list = find(call.operand(0));
    SlotPath.Step step = list.path().last();
    if (list.raw() || !step.isWhole() || step.indexesNeeded() != 1) {
      throw call.operand(0)
          .wrong("searches what is no list", "Give first a list, or an array of one dimension.");
    }
    TypeChecker types = new TypeChecker(scope.lookingAt(step));
    SlotPath.First wanted =
        namesOnly
            ? new SlotPath.First(new Term.Truth(true), Optional.empty())
            : new SlotPath.First(
                types.truth(call.operand(1)),
                call.operands().stream().skip(2).findFirst().map(types::number));
    return new Found(list.path().searched(wanted), false);
  }

  private Found member(Layout owner, SlotPath outer, Syntax name) {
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
                        "names %s, which is no %s of %s"
                            .formatted(
                                name.text(),
                                owner.hasParts() ? "member" : "slot or derived value",
                                owner.name().localName()),
                        remedyFor(name, owner)));
    return new Found(outer.then(new SlotPath.Step(owner, slot)), !slot.name().equals(name.text()));
  }

  private String remedyFor(Syntax name, Layout owner) {
    Optional<String> near =
        Suggestions.nearest(name.text(), owner.members().stream().map(Slot::name).toList());
    String nearest = near.map(found -> "Did you mean " + found + "?").orElse("Declare it.");
    if (name.form() != Syntax.Form.NAME || !owner.hasParts()) {
      return nearest;
    }
    return switch (name.text()) {
      case IT -> "Use it only in until, or in a call of first.";
      case "this" -> "Name a member by itself. Use this only in with, to pass the whole layout.";
      case "start", "index", "rest", "fileSize" -> "For the function, write " + name.text() + "().";
      default -> {
        if (isMemberOfIt(name.text())) {
          yield "Write it." + name.text() + " for that of the element.";
        }
        boolean isSlip =
            near.filter(
                    found -> 2 * Suggestions.distance(name.text(), found) <= name.text().length())
                .isPresent();
        yield isSlip
            ? nearest
            : "Declare it. For a value of the layout that holds this one, declare it with @Given.";
      }
    };
  }

  private boolean isMemberOfIt(String name) {
    return scope.it().map(SlotPath.Step::slot).filter(list -> list.kind() == Kind.LAYOUT).stream()
        .flatMap(list -> list.layout().members().stream())
        .anyMatch(member -> member.name().equals(name));
  }
}
