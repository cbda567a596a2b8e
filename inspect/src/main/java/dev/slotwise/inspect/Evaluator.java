package dev.slotwise.inspect;

import dev.slotwise.inspect.value.Digests;
import dev.slotwise.inspect.value.StoredNumber;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.Operator;
import dev.slotwise.schema.expr.SlotPath;
import dev.slotwise.schema.expr.Term;
import java.util.List;
import java.util.Optional;

/**
 * Works out an expression on one layout's bytes. A boolean is 1 or 0. An error of the file is an
 * {@link InspectException}, whose message gives the cause.
 *
 * @param subject the slot that has the expression. In a checksum, its bits count as zero.
 */
record Evaluator(LayoutNode scope, Slot subject) implements Term.Visitor<Long> {
  long number(Term term) {
    return term.accept(this);
  }

  boolean holds(Term term) {
    return number(term) != 0;
  }

  @Override
  public Long literal(Term.Literal term) {
    return term.value();
  }

  @Override
  public Long truth(Term.Truth term) {
    return Arithmetic.bit(term.value());
  }

  @Override
  public Long unary(Term.Unary term) {
    return Arithmetic.apply(term.operator(), 0, number(term.operand()), term.wraps());
  }

  @Override
  public Long binary(Term.Binary term) {
    long left = number(term.left());
    boolean isDecided = term.operator() == (left == 0 ? Operator.AND : Operator.OR);
    return isDecided
        ? left
        : Arithmetic.apply(term.operator(), left, number(term.right()), term.wraps());
  }

  @Override
  public Long choice(Term.Choice term) {
    return number(holds(term.condition()) ? term.then() : term.otherwise());
  }

  @Override
  public Long bounded(Term.Bounded term) {
    return within(number(term.operand()), term.min(), term.max(), term.what());
  }

  @Override
  public Long read(Term.Read term) {
    ValueNode node = valueAt(term.path());
    if (term.raw()) {
      return node.bits().read(node.bytes());
    }
    if (node.slot().kind() == Kind.BOOLEAN) {
      return Arithmetic.bit(node.asBoolean());
    }
    if (node.slot().isDerived()) {
      return node.asLong();
    }
    StoredNumber stored = new StoredNumber(node.slot(), node.bits());
    return stored.read(node.bytes()).orElseThrow(() -> node.holdsOther(stored.none())).longValue();
  }

  @Override
  public Long isConstant(Term.IsConstant term) {
    return Arithmetic.bit(term.constant().covers(valueAt(term.path()).asLong()));
  }

  @Override
  public Long isText(Term.IsText term) {
    return Arithmetic.bit(valueAt(term.path()).asText().equals(term.text()));
  }

  @Override
  public Long has(Term.Has term) {
    List<SlotPath.Step> steps = term.path().steps();
    LayoutNode owner = (LayoutNode) nodeAt(steps.subList(0, steps.size() - 1));
    Optional<Absence> absence = owner.member(term.path().slot()).absence();
    if (absence.filter(Absence::isError).isPresent()) {
      throw new InspectException(absence.get().reason());
    }
    return Arithmetic.bit(absence.isEmpty());
  }

  @Override
  public Long digest(Term.Digest term) {
    long from = within(number(term.from()), 0, scope.size(), "the start of its bytes");
    long to = within(number(term.to()), from, scope.size(), "the end of its bytes");
    return Digests.of(
        term,
        scope.layout().order().orElse(Endian.BIG_ENDIAN),
        Checksums.piecesOf(scope, (int) from, (int) to, subject));
  }

  private ValueNode valueAt(SlotPath path) {
    return (ValueNode) nodeAt(path.steps());
  }

  private Node nodeAt(List<SlotPath.Step> steps) {
    Node node = scope;
    for (SlotPath.Step step : steps) {
      node = ((LayoutNode) node).child(step.slot());
      for (Term index : step.indexes()) {
        node = node.children().get((int) number(index));
      }
      node.requireApplying();
    }
    return node;
  }

  private static long within(long number, long min, long max, String what) {
    if (number < min || number > max) {
      throw new InspectException("%s is %s, and not %s to %s".formatted(what, number, min, max));
    }
    return number;
  }

  @Override
  public Long place(Term.Place term) {
    throw new UnsupportedOperationException("TODO parts");
  }

  @Override
  public Long count(Term.Count term) {
    throw new UnsupportedOperationException("TODO parts");
  }

  @Override
  public Long fact(Term.Fact term) {
    throw new UnsupportedOperationException("TODO parts");
  }

  @Override
  public Long lastIndexOf(Term.LastIndexOf term) {
    throw new UnsupportedOperationException("TODO parts");
  }
}
