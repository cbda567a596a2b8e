package dev.slotwise.convert.export;

import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.StoredBits;
import dev.slotwise.schema.expr.Expressions;
import dev.slotwise.schema.expr.Operator;
import dev.slotwise.schema.expr.SlotPath;
import dev.slotwise.schema.expr.Term;
import java.math.BigInteger;
import java.util.Optional;

/**
 * Spells an expression that reads only a head. There is none if some file could make it fail, or
 * give another answer there: no target has Slotwise's errors.
 */
final class FixedFormulas extends Formulas {
  /** An element that lies at the same offset in every file. */
  private record Place(Layout owner, int ownerOffset, Slot slot, int element) {
    int offset() {
      return ownerOffset + slot.spanOf(element, 1).offset();
    }
  }

  private final FixedDialect dialect;

  /** Where the layout whose terms these are lies, within the one that is exported. */
  private final int base;

  FixedFormulas(FixedDialect dialect, int base) {
    super(dialect);
    this.dialect = dialect;
    this.base = base;
  }

  static Optional<String> condition(Layout owner, Slot slot, FixedDialect dialect) {
    return Expressions.condition(owner, slot).flatMap(term -> whole(term, dialect));
  }

  static Optional<String> derivation(Layout owner, Slot slot, FixedDialect dialect) {
    return Expressions.derivation(owner, slot).flatMap(term -> whole(term, dialect));
  }

  static Optional<String> whole(Term term, FixedDialect dialect) {
    return new FixedFormulas(dialect, 0)
        .of(term)
        .filter(new Arithmetic(dialect)::fits)
        .map(Spelled::text);
  }

  @Override
  Optional<Spelled> apply(Operator operator, Spelled left, Spelled right) {
    return new Arithmetic(dialect).apply(operator, left, right);
  }

  @Override
  public Optional<Spelled> literal(Term.Literal term) {
    return comparable(Spelled.literal(term.value(), dialect));
  }

  @Override
  public Optional<Spelled> bounded(Term.Bounded term) {
    Bounds allowed = new Bounds(BigInteger.valueOf(term.min()), BigInteger.valueOf(term.max()));
    return of(term.operand()).filter(number -> number.liesIn(allowed));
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
  public Optional<Spelled> isText(Term.IsText term) {
    return present(term.path())
        .flatMap(
            at ->
                bytesOf(term, at.slot().elementSize())
                    .map(bytes -> dialect.holds(at.offset(), bytes)))
        .map(test -> new Spelled("(" + test + ")", Spelled.TRUTH, 1));
  }

  @Override
  public Optional<Spelled> has(Term.Has term) {
    return place(term.path())
        .flatMap(at -> within(at, Expressions.condition(at.owner(), at.slot())));
  }

  private Optional<Spelled> within(Place place, Optional<Term> term) {
    return term.flatMap(new FixedFormulas(dialect, place.ownerOffset())::of);
  }

  private Optional<Spelled> number(Place place) {
    if (Catalogue.orderVaries(place.owner(), place.slot())) {
      return Optional.empty();
    }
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

  private Optional<Place> present(SlotPath path) {
    return place(path).filter(at -> at.slot().traits().when().isEmpty());
  }

  /** Returns none if an index is computed, or if the way leaves the head or may be absent. */
  private Optional<Place> place(SlotPath path) {
    if (!path.isFixed()) {
      return Optional.empty();
    }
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

  @Override
  public Optional<Spelled> place(Term.Place term) {
    return Optional.empty();
  }

  @Override
  public Optional<Spelled> count(Term.Count term) {
    return Optional.empty();
  }

  @Override
  public Optional<Spelled> fact(Term.Fact term) {
    return Optional.empty();
  }

  @Override
  public Optional<Spelled> lastIndexOf(Term.LastIndexOf term) {
    return Optional.empty();
  }
}
