package dev.slotwise.convert.export;

import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.CodeRange;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.StoredBits;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.schema.expr.Expressions;
import dev.slotwise.schema.expr.Operator;
import dev.slotwise.schema.expr.SlotPath;
import dev.slotwise.schema.expr.Term;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/**
 * Puts a condition or a derived value into a target's notation. There is none if some file could
 * make it fail, or give another answer there: no target has Slotwise's errors.
 *
 * @param base where the layout whose terms these are lies, within the one that is exported
 */
record Formulas(Dialect dialect, int base) implements Term.Visitor<Optional<Spelled>> {
  /** Some operators repeat their operands, so a text could otherwise double at every level. */
  private static final int LONGEST = 4_000;

  private static final Set<String> EXTENDING_ASCII = Set.of("US-ASCII", "ISO-8859-1", "UTF-8");

  /** An element that lies at the same offset in every file. */
  private record Place(Layout owner, int ownerOffset, Slot slot, int element) {
    int offset() {
      return ownerOffset + slot.spanOf(element, 1).offset();
    }
  }

  static Optional<String> condition(Layout owner, Slot slot, Dialect dialect) {
    return Expressions.condition(owner, slot).flatMap(term -> whole(term, dialect));
  }

  static Optional<String> derivation(Layout owner, Slot slot, Dialect dialect) {
    return Expressions.derivation(owner, slot).flatMap(term -> whole(term, dialect));
  }

  private static Optional<String> whole(Term term, Dialect dialect) {
    return new Formulas(dialect, 0)
        .of(term)
        .filter(new Arithmetic(dialect)::fits)
        .map(Spelled::text);
  }

  private Optional<Spelled> of(Term term) {
    return term.accept(this)
        .filter(part -> part.depth() <= dialect.depth() && part.text().length() <= LONGEST);
  }

  @Override
  public Optional<Spelled> literal(Term.Literal term) {
    return comparable(Spelled.literal(term.value(), dialect));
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
    return operand.flatMap(number -> new Arithmetic(dialect).apply(Operator.MINUS, from, number));
  }

  @Override
  public Optional<Spelled> binary(Term.Binary term) {
    return both(
        of(term.left()),
        of(term.right()),
        (left, right) ->
            term.left().isTruth()
                ? Optional.of(logic(term.operator(), left, right))
                : new Arithmetic(dialect).apply(term.operator(), left, right));
  }

  @Override
  public Optional<Spelled> choice(Term.Choice term) {
    return both(
        of(term.then()),
        of(term.otherwise()),
        (then, otherwise) -> {
          Bounds either =
              new Bounds(then.min().min(otherwise.min()), then.max().max(otherwise.max()));
          return of(term.condition())
              .map(test -> Spelled.of(either, "%s ? %s : %s", test, then, otherwise));
        });
  }

  @Override
  public Optional<Spelled> bounded(Term.Bounded term) {
    Bounds allowed = new Bounds(BigInteger.valueOf(term.min()), BigInteger.valueOf(term.max()));
    return of(term.operand())
        .filter(number -> allowed.contains(number.min()) && allowed.contains(number.max()));
  }

  @Override
  public Optional<Spelled> read(Term.Read term) {
    Slot slot = term.path().slot();
    Optional<Place> place = present(term.path());
    if (slot.isDerived()) {
      return place.flatMap(at -> within(at, Expressions.derivation(at.owner(), slot)));
    }
    return place
        .filter(at -> term.raw() || slot.traits().encoding().isEmpty())
        .flatMap(this::number)
        .map(number -> term.isTruth() ? Spelled.of(Spelled.TRUTH, "%s != 0", number) : number);
  }

  @Override
  public Optional<Spelled> isConstant(Term.IsConstant term) {
    return present(term.path())
        .flatMap(this::number)
        .flatMap(
            code ->
                term.constant().codes().stream()
                    .map(range -> lies(code, range))
                    .reduce((one, other) -> logic(Operator.OR, one, other)));
  }

  /** Compares bytes, where the text is plain ASCII that no padding could be mistaken for. */
  @Override
  public Optional<Spelled> isText(Term.IsText term) {
    TextType type = term.path().slot().text();
    int room = term.path().slot().elementSize() - term.text().length();
    boolean spaced = type.pad() == Pad.SPACE;
    if (type.table().isPresent()
        || !EXTENDING_ASCII.contains(type.canonicalName())
        || !term.text().matches("[ -~]*")
        || room < 0
        || (spaced && (term.text().endsWith(" ") || room > LONGEST))) {
      return Optional.empty();
    }
    String padding = spaced ? " ".repeat(room) : "\0".repeat(Math.min(room, 1));
    byte[] bytes = (term.text() + padding).getBytes(StandardCharsets.US_ASCII);
    return present(term.path())
        .map(at -> new Spelled("(" + dialect.holds(at.offset(), bytes) + ")", Spelled.TRUTH, 1));
  }

  @Override
  public Optional<Spelled> has(Term.Has term) {
    return place(term.path())
        .flatMap(at -> within(at, Expressions.condition(at.owner(), at.slot())));
  }

  @Override
  public Optional<Spelled> digest(Term.Digest term) {
    return Optional.empty();
  }

  private Optional<Spelled> within(Place place, Optional<Term> term) {
    return term.flatMap(new Formulas(dialect, place.ownerOffset())::of);
  }

  private Optional<Spelled> number(Place place) {
    StoredBits stored = place.owner().bitsOf(place.slot(), place.element());
    return comparable(
        new Spelled(dialect.number(place.offset(), stored), Bounds.of(stored.width()), 1));
  }

  /** A target can still compare a number of one bit more, such as a u32 in Kaitai. */
  private Optional<Spelled> comparable(Spelled number) {
    return Optional.of(number)
        .filter(
            found -> found.bitLength() <= dialect.bits() && found.max().bitLength() < Long.SIZE);
  }

  private Spelled lies(Spelled code, CodeRange range) {
    Spelled first = Spelled.literal(range.first(), dialect);
    String between = "%1$s >= %2$s " + dialect.symbol(Operator.AND) + " %1$s <= %3$s";
    return range.isSingle()
        ? Spelled.of(Spelled.TRUTH, "%s == %s", code, first)
        : Spelled.of(Spelled.TRUTH, between, code, first, Spelled.literal(range.last(), dialect));
  }

  /** Nothing that is spelled can fail, so it does not matter whether the right side is skipped. */
  private Spelled logic(Operator operator, Spelled left, Spelled right) {
    Operator plain =
        switch (operator) {
          case BIT_AND -> Operator.AND;
          case BIT_OR -> Operator.OR;
          case XOR -> Operator.NOT_EQUAL;
          default -> operator;
        };
    return Spelled.of(Spelled.TRUTH, "%s " + dialect.symbol(plain) + " %s", left, right);
  }

  private Optional<Place> present(SlotPath path) {
    return place(path).filter(at -> at.slot().traits().when().isEmpty());
  }

  /** Returns none if an index is computed, or if the way leads through what may be absent. */
  private Optional<Place> place(SlotPath path) {
    Optional<Place> place = Optional.empty();
    for (SlotPath.Step step : path.steps()) {
      if (place.flatMap(outer -> outer.slot().traits().when()).isPresent()) {
        return Optional.empty();
      }
      int element = 0;
      for (int d = 0; d < step.indexes().size(); d++) {
        if (!(step.indexes().get(d) instanceof Term.Literal index)) {
          return Optional.empty();
        }
        element += (int) index.value() * step.slot().countAfter(d + 1);
      }
      int offset = place.map(Place::offset).orElse(base);
      place = Optional.of(new Place(step.owner(), offset, step.slot(), element));
    }
    return place;
  }

  private static Optional<Spelled> both(
      Optional<Spelled> left,
      Optional<Spelled> right,
      BiFunction<Spelled, Spelled, Optional<Spelled>> join) {
    return left.flatMap(one -> right.flatMap(other -> join.apply(one, other)));
  }

  @Override
  public Optional<Spelled> place(Term.Place term) {
    throw new UnsupportedOperationException("TODO parts");
  }

  @Override
  public Optional<Spelled> count(Term.Count term) {
    throw new UnsupportedOperationException("TODO parts");
  }

  @Override
  public Optional<Spelled> fact(Term.Fact term) {
    throw new UnsupportedOperationException("TODO parts");
  }

  @Override
  public Optional<Spelled> lastIndexOf(Term.LastIndexOf term) {
    throw new UnsupportedOperationException("TODO parts");
  }
}
