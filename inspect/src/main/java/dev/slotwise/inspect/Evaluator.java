package dev.slotwise.inspect;

import dev.slotwise.inspect.value.Digests;
import dev.slotwise.inspect.value.StoredNumber;
import dev.slotwise.schema.ByteLists;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.expr.Algorithm;
import dev.slotwise.schema.expr.Operator;
import dev.slotwise.schema.expr.SlotPath;
import dev.slotwise.schema.expr.Term;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Works out an expression on one layout's bytes. A boolean is 1 or 0. An error of the file is an
 * {@link InspectException}, whose message gives the cause.
 *
 * @param checksum the one that has the expression, whose bits count as zero
 * @param part the part that has the expression
 * @param it the element that a condition is about
 * @param opening the element that {@code with} is worked out for
 */
record Evaluator(
    LayoutNode scope,
    Optional<ValueNode> checksum,
    Optional<Placement> part,
    Optional<Picked> it,
    Optional<Opening> opening)
    implements Term.Visitor<Long> {

  /** A node, with the stride of the list that it is an element of, if that states one. */
  record Picked(Node node, OptionalLong each) {}

  record Opening(PartList list, int index) {}

  record Extent(long start, long size) {}

  static Evaluator on(LayoutNode scope) {
    return new Evaluator(
        scope, Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
  }

  static Evaluator summing(ValueNode checksum) {
    return new Evaluator(
        checksum.member.owner(),
        Optional.of(checksum),
        Optional.empty(),
        Optional.empty(),
        Optional.empty());
  }

  static Evaluator placing(Placement part) {
    return new Evaluator(
        part.owner, Optional.empty(), Optional.of(part), Optional.empty(), Optional.empty());
  }

  Evaluator lookingAt(Node element, OptionalLong each) {
    return new Evaluator(scope, checksum, part, Optional.of(new Picked(element, each)), opening);
  }

  Evaluator opening(PartList list, int index) {
    return new Evaluator(scope, checksum, part, it, Optional.of(new Opening(list, index)));
  }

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
    return term.raw() ? readAfresh(term.path(), true) : numberAt(term.path());
  }

  private long numberAt(SlotPath path) {
    SlotPath.Step step = path.last();
    if (!step.isWhole() || !scope.hasParts()) {
      return readAfresh(path, false);
    }
    return new PathFollower(this)
        .ownerOf(path)
        .numberOf(step.slot(), () -> readAfresh(path, false));
  }

  private long readAfresh(SlotPath path, boolean raw) {
    ValueNode node = valueAt(path);
    if (node.slot().kind() == Kind.BOOLEAN) {
      return Arithmetic.bit(node.asBoolean());
    }
    if (!node.slot().isStored()) {
      return node.asLong();
    }
    if (raw || node.slot().traits().encoding().isEmpty()) {
      return node.bits().read(node.bytes());
    }
    StoredNumber stored = new StoredNumber(node.slot(), node.bits());
    return stored.read(node.bytes()).orElseThrow(() -> node.holdsOther(stored.none())).longValue();
  }

  @Override
  public Long isConstant(Term.IsConstant term) {
    return Arithmetic.bit(term.constant().covers(numberAt(term.path())));
  }

  @Override
  public Long isText(Term.IsText term) {
    return Arithmetic.bit(valueAt(term.path()).holdsText(term.text()));
  }

  @Override
  public Long has(Term.Has term) {
    return Arithmetic.bit(new PathFollower(this).has(term.path()));
  }

  @Override
  public Long count(Term.Count term) {
    return new PathFollower(this).count(term.path());
  }

  @Override
  public Long place(Term.Place term) {
    long fileStart = scope.frame.fileStart();
    if (term.measure() == Term.Place.Measure.START) {
      return new PathFollower(this).startOf(term.path()) - fileStart;
    }
    Extent extent = extentOf(term.path());
    return term.measure() == Term.Place.Measure.SIZE
        ? extent.size()
        : extent.start() + extent.size() - fileStart;
  }

  @Override
  public Long fact(Term.Fact term) {
    return switch (term) {
      case START -> scope.offset() - scope.frame.fileStart();
      case FILE_SIZE -> scope.frame.fileSize();
      case PART_START -> part.orElseThrow().start() - scope.frame.fileStart();
      case REST -> part.orElseThrow().rest();
      case INDEX -> (long) opening.orElseThrow().index();
    };
  }

  @Override
  public Long lastIndexOf(Term.LastIndexOf term) {
    Frame file = scope.frame;
    return scope
            .source
            .lastIndexOf(ByteLists.toArray(term.bytes()), file.fileStart(), file.fileEnd())
            .orElse(file.fileStart() - 1)
        - file.fileStart();
  }

  @Override
  public Long digest(Term.Digest term) {
    Extent covered = coveredBy(term);
    scope.source.work += covered.size();
    boolean addsWords = term.algorithm() == Algorithm.SUM16 || term.algorithm() == Algorithm.SUM32;
    Endian order = addsWords ? scope.inOrder().layout.order().orElseThrow() : Endian.BIG_ENDIAN;
    return Digests.of(term, order, Checksums.piecesOf(covered, checksum.orElseThrow()));
  }

  /** With parts, a sum may cover any bytes of the file; without, only those of its layout. */
  Extent coveredBy(Term.Digest term) {
    long least = scope.hasParts() ? scope.frame.fileStart() - scope.offset() : 0;
    long most = scope.hasParts() ? scope.frame.fileEnd() - scope.offset() : scope.size();
    long from = within(number(term.from()), least, most, "the start of its bytes");
    long to = within(number(term.to()), from, most, "the end of its bytes");
    return new Extent(scope.offset() + from, to - from);
  }

  Extent extentOf(SlotPath path) {
    return new PathFollower(this).extentOf(path);
  }

  Node nodeAt(List<SlotPath.Step> steps) {
    return new PathFollower(this).follow(steps).node();
  }

  private ValueNode valueAt(SlotPath path) {
    Node node = nodeAt(path.steps());
    node.requireApplying();
    return (ValueNode) node;
  }

  private static long within(long number, long min, long max, String what) {
    if (number < min || number > max) {
      throw new InspectException("%s is %s, and not %s to %s".formatted(what, number, min, max));
    }
    return number;
  }
}
