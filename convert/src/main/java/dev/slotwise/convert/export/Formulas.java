package dev.slotwise.convert.export;

import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.CodeRange;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.schema.expr.Operator;
import dev.slotwise.schema.expr.Term;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/**
 * Puts the operators of an expression into a target's notation. A subclass spells what they read.
 */
abstract class Formulas implements Term.Visitor<Optional<Spelled>> {
  /** Some operators repeat their operands, so a text could otherwise double at every level. */
  static final int LONGEST = 4_000;

  private static final Set<String> EXTENDING_ASCII = Set.of("US-ASCII", "ISO-8859-1", "UTF-8");

  private final Dialect dialect;

  Formulas(Dialect dialect) {
    this.dialect = dialect;
  }

  /** Returns whether text can be compared as bytes: plain ASCII that no padding is mistaken for. */
  static boolean isPlain(Term.IsText term) {
    TextType type = term.path().slot().text();
    return type.table().isEmpty()
        && EXTENDING_ASCII.contains(type.canonicalName())
        && term.text().matches("[ -~]*")
        && !(type.pad() == Pad.SPACE && term.text().endsWith(" "));
  }

  /** Returns the bytes with which a slot of some size starts if it holds a text. */
  static Optional<byte[]> bytesOf(Term.IsText term, int size) {
    int room = size - term.text().length();
    boolean spaced = term.path().slot().text().pad() == Pad.SPACE;
    if (!isPlain(term) || room < 0 || (spaced && room > LONGEST)) {
      return Optional.empty();
    }
    String padding = spaced ? " ".repeat(room) : "\0".repeat(Math.min(room, 1));
    return Optional.of((term.text() + padding).getBytes(StandardCharsets.US_ASCII));
  }

  /** Spells an operator on two numbers. */
  abstract Optional<Spelled> apply(Operator operator, Spelled left, Spelled right);

  Optional<Spelled> of(Term term) {
    return term.accept(this)
        .filter(part -> part.depth() <= dialect.depth() && part.text().length() <= LONGEST);
  }

  @Override
  public Optional<Spelled> truth(Term.Truth term) {
    return Optional.of(new Spelled(Boolean.toString(term.value()), Spelled.TRUTH, 0));
  }

  @Override
  public Optional<Spelled> unary(Term.Unary term) {
    Optional<Spelled> operand = of(term.operand());
    if (term.operator() == Operator.NOT) {
      return operand.map(
          test -> Spelled.of(Spelled.TRUTH, dialect.symbol(Operator.NOT) + "%s", test));
    }
    Spelled from = Spelled.literal(term.operator() == Operator.COMPLEMENT ? -1 : 0, dialect);
    return operand.flatMap(number -> apply(Operator.MINUS, from, number));
  }

  @Override
  public Optional<Spelled> binary(Term.Binary term) {
    return both(
        of(term.left()),
        of(term.right()),
        (left, right) ->
            term.left().isTruth()
                ? Optional.of(logic(term.operator(), left, right))
                : apply(term.operator(), left, right));
  }

  @Override
  public Optional<Spelled> choice(Term.Choice term) {
    return both(
        of(term.then()),
        of(term.otherwise()),
        (then, otherwise) -> of(term.condition()).map(test -> either(test, then, otherwise)));
  }

  static Spelled either(Spelled test, Spelled then, Spelled otherwise) {
    Bounds bounds = new Bounds(then.min().min(otherwise.min()), then.max().max(otherwise.max()));
    return Spelled.of(bounds, "%s ? %s : %s", test, then, otherwise);
  }

  @Override
  public Optional<Spelled> isConstant(Term.IsConstant term) {
    return read(new Term.Read(term.path(), true))
        .flatMap(
            code ->
                term.constant().codes().stream()
                    .map(range -> lies(code, range))
                    .reduce((one, other) -> logic(Operator.OR, one, other)));
  }

  @Override
  public Optional<Spelled> digest(Term.Digest term) {
    return Optional.empty();
  }

  private Spelled lies(Spelled code, CodeRange range) {
    Spelled first = Spelled.literal(range.first(), dialect);
    String between = "%1$s >= %2$s " + dialect.symbol(Operator.AND) + " %1$s <= %3$s";
    return range.isSingle()
        ? Spelled.of(Spelled.TRUTH, "%s == %s", code, first)
        : Spelled.of(Spelled.TRUTH, between, code, first, Spelled.literal(range.last(), dialect));
  }

  /** Skipping the right side of {@code &} or {@code |} can only hide an error of the file. */
  final Spelled logic(Operator operator, Spelled left, Spelled right) {
    Operator plain =
        switch (operator) {
          case BIT_AND -> Operator.AND;
          case BIT_OR -> Operator.OR;
          case XOR -> Operator.NOT_EQUAL;
          default -> operator;
        };
    return Spelled.of(Spelled.TRUTH, "%s " + dialect.symbol(plain) + " %s", left, right);
  }

  private static Optional<Spelled> both(
      Optional<Spelled> left,
      Optional<Spelled> right,
      BiFunction<Spelled, Spelled, Optional<Spelled>> join) {
    return left.flatMap(one -> right.flatMap(other -> join.apply(one, other)));
  }
}
