package dev.slotwise.schema.expr;

import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Gives the terms that place a part, as {@link Expressions} does for a slot. Each call works its
 * term out afresh.
 */
public record PartTerms(Layout layout, Slot slot) {
  private static final Pattern ASSIGNED =
      Pattern.compile("\\s*+(\\p{javaJavaIdentifierPart}++)\\s*+=(?!=)");

  /** Returns the name that an entry of {@code with} starts with, if it has the right form. */
  public static Optional<String> assignedBy(String entry) {
    Matcher name = ASSIGNED.matcher(entry);
    return name.lookingAt() ? Optional.of(name.group(1)) : Optional.empty();
  }

  public Optional<Term> at() {
    return slot.part().at().map(text -> amount(Scope.of(layout), text));
  }

  public Optional<SlotPath> in() {
    return slot.part()
        .in()
        .map(text -> new PathChecker(Scope.of(layout), false).bytes(ExpressionParser.parse(text)));
  }

  /** Returns the part of the tail that this one follows. */
  public Optional<Slot> after() {
    return slot.part()
        .after()
        .flatMap(
            name -> layout.parts().stream().filter(part -> part.name().equals(name)).findFirst());
  }

  public Optional<Term> size() {
    return number(slot.part().size());
  }

  public Optional<Term> count() {
    return number(slot.part().count());
  }

  public Optional<Term> each() {
    return number(slot.part().each());
  }

  public Optional<Term> until() {
    Scope onElement = scope().lookingAt(new SlotPath.Step(layout, slot));
    return slot.part().until().map(text -> Expressions.truth(onElement, text));
  }

  /** Returns a value for each given of the held layout, in the order of {@link Layout#givens}. */
  public List<Argument> arguments() {
    return slot.kind() == Kind.LAYOUT
        ? slot.layout().givens().stream().map(this::argumentFor).toList()
        : List.of();
  }

  /**
   * Returns whether {@code with} reads elements of this very list, which must be earlier ones. The
   * list then has to keep its elements, or each would open all those before it again.
   */
  public boolean readsOwnElements() {
    return arguments().stream().flatMap(PartTerms::pathsOf).anyMatch(this::isOwnElement);
  }

  /** Returns whether a path in {@code with} starts at an element of this very list. */
  public boolean isOwnElement(SlotPath path) {
    return slot.isList()
        && !path.steps().isEmpty()
        && path.steps().get(0).slot().name().equals(slot.name())
        && !path.steps().get(0).indexes().isEmpty();
  }

  /**
   * Returns what is passed to a given, as an entry of {@code with}: the one that was written, or
   * else the one that is implied.
   */
  public Optional<String> entryFor(Slot given) {
    String name = given.name();
    Optional<String> implied =
        given.linked().filter(type -> layout.isA(type.name())).isPresent()
            ? Optional.of(name + " = this")
            : Optional.of(name + " = " + name)
                .filter(
                    entry ->
                        layout.members().stream().anyMatch(member -> member.name().equals(name)));
    return slot.part().with().stream()
        .filter(entry -> assignedBy(entry).equals(Optional.of(name)))
        .findFirst()
        .or(() -> implied);
  }

  /** Returns the value for one given. The place of an error counts within its {@link #entryFor}. */
  public Argument argumentFor(Slot given) {
    String entry = entryFor(given).orElseThrow();
    int start = entry.indexOf('=') + 1;
    Syntax value = ExpressionParser.parse(" ".repeat(start) + entry.substring(start));
    Scope scope = scope().withIndex(slot.isList());
    TypeChecker types = new TypeChecker(scope);
    return switch (given.kind()) {
      case LAYOUT ->
          new Argument.OfView(given, view(scope, given.linked().orElseThrow().name(), value));
      case BOOLEAN -> new Argument.OfValue(given, types.truth(value));
      case ENUM -> new Argument.OfValue(given, types.code(given, value));
      case INTEGER ->
          new Argument.OfValue(
              given, types.within(given.primitive(), value, "the given " + given.name()));
      case FLOAT, SCALED, TIME, DOS_TIME, FLAGS, UUID, TEXT, BYTES ->
          throw value.wrong(
              "passes a value to " + given.name() + ", which can take none",
              "Correct the type of that given.");
    };
  }

  private SlotPath view(Scope scope, QualifiedName wanted, Syntax value) {
    boolean isThis = value.form() == Syntax.Form.NAME && value.text().equals("this");
    SlotPath path =
        isThis ? new SlotPath(List.of()) : new PathChecker(scope, false).element(value).path();
    if (!(isThis
        ? layout.isA(wanted)
        : path.slot().kind() == Kind.LAYOUT && path.slot().layout().isA(wanted))) {
      throw value.wrong(
          "has another value where a " + wanted.localName() + " is needed",
          "Name a member of that layout, or this if it is one.");
    }
    return path;
  }

  static Stream<SlotPath> pathsOf(Argument argument) {
    return Stream.concat(
        argument instanceof Argument.OfView view ? Stream.of(view.path()) : Stream.empty(),
        argument.operands().stream().flatMap(Term::paths));
  }

  private Optional<Term> number(Optional<String> expression) {
    return expression.map(text -> amount(scope(), text));
  }

  private static Term amount(Scope scope, String text) {
    Term amount = Expressions.number(scope, text);
    if (amount instanceof Term.Literal literal && literal.value() < 0) {
      throw new ExpressionException(
          0,
          "is below 0",
          "Give 0 or more. To count from the end, subtract from "
              + (scope.part().isPresent() ? "rest()." : "fileSize()."));
    }
    return amount;
  }

  private Scope scope() {
    return Scope.of(layout).within(slot);
  }
}
