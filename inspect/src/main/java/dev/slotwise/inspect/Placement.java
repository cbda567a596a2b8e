package dev.slotwise.inspect;

import dev.slotwise.schema.ByteLists;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.Term;
import dev.slotwise.schema.text.Escapes;
import dev.slotwise.schema.text.Phrases;
import java.util.HexFormat;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds where one part of one layout lies. Each step is worked out when it is first needed, and
 * throws {@link Misplaced} if the file cannot hold the part.
 */
final class Placement {
  private static final long UNKNOWN = -1;

  final LayoutNode owner;
  final Shape.Field field;
  final Slot slot;
  final Plan plan;
  final Way way;
  final NodePath path;

  private long start = UNKNOWN;

  /** The end of what surrounds the part. */
  private long outerEnd;

  private long presence = UNKNOWN;
  private long extent = UNKNOWN;
  private Optional<Node> kept = Optional.empty();
  private Optional<PartList> list = Optional.empty();

  /** Without this, each part that needs a broken tail would measure it again, at every level. */
  private Optional<Misplaced> failure = Optional.empty();

  Placement(LayoutNode owner, Shape.Field field) {
    this.owner = owner;
    this.field = field;
    this.slot = field.slot();
    this.plan = field.plan().orElseThrow();
    this.way = owner.way.into(field);
    this.path = owner.path().slot(slot.name());
  }

  /** Returns the part's node, which says so if it is absent or broken. */
  Node node() {
    try {
      return isPresent() ? open() : new MissingNode(this, Member.unmet(slot));
    } catch (Misplaced broken) {
      return new MissingNode(this, path, start == UNKNOWN ? owner.offset() : start, broken);
    }
  }

  /**
   * As {@link #node}, but keeps the node with all that it has worked out. A walk must not do that,
   * or the root would hold on to every node of the file.
   */
  Node nodeForExpressions() {
    if (kept.isEmpty()) {
      kept = Optional.of(node());
    }
    return kept.get();
  }

  boolean isPresent() {
    if (presence == UNKNOWN) {
      presence =
          field.condition().isEmpty()
              ? 1
              : evaluate("@When", slot.traits().when(), field.condition());
    }
    return presence != 0;
  }

  long start() {
    if (start == UNKNOWN && slot.part().isInTail()) {
      startInTail(owner.endOfTail(indexInTail()));
    } else if (start == UNKNOWN) {
      locate();
    }
    return start;
  }

  long rest() {
    long from = start();
    return outerEnd - from;
  }

  /** Returns where the tail goes on, if this part comes at {@code offset}. */
  long endInTail(long offset) {
    startInTail(offset);
    return isPresent() ? offset + extent() : offset;
  }

  /** Returns the bytes that a part takes, which must be present. */
  long extent() {
    if (failure.isPresent()) {
      throw failure.get();
    }
    try {
      if (extent == UNKNOWN) {
        extent = plan.size().isPresent() ? requireRoom(statedSize()) : measure(open());
      }
      return extent;
    } catch (Misplaced broken) {
      failure = Optional.of(broken);
      throw broken;
    }
  }

  /** Works out one of the part's expressions, and names it if it fails. */
  long evaluate(String element, Optional<String> text, Optional<Term> term) {
    try {
      return Evaluator.placing(this).number(term.orElseThrow());
    } catch (InspectException cause) {
      throw failed(path, element, text.orElseThrow(), cause);
    }
  }

  /** As {@link #evaluate}, for a length or a count. */
  long evaluateAmount(String element, Optional<String> text, Optional<Term> term) {
    long amount = evaluate(element, text, term);
    if (amount < 0) {
      throw new Misplaced(
          path, "has " + element + " = " + amount + ", from " + Escapes.quoted(text.orElseThrow()));
    }
    return amount;
  }

  static Misplaced failed(NodePath path, String element, String text, InspectException cause) {
    return cause instanceof Misplaced earlier
        ? earlier
        : new Misplaced(
            path,
            "has %s %s, which fails: %s"
                .formatted(element, Escapes.quoted(text), cause.getMessage()));
  }

  private static long measure(Node node) {
    if (node instanceof PartList elements) {
      elements.damage().ifPresent(Node::requireApplying);
    }
    return node instanceof LayoutNode layout ? layout.measure() : node.size();
  }

  private Node open() {
    long from = start();
    if (slot.isList()) {
      if (list.isEmpty()) {
        list = Optional.of(openList(from));
      }
      return list.get();
    }
    long end = plan.size().isPresent() ? from + requireRoom(statedSize()) : outerEnd;
    Contents contents = new Contents(this, path, from, end);
    return slot.kind() == Kind.LAYOUT
        ? contents.layout(Evaluator.placing(this))
        : contents.value(field, 0, plan.size().isPresent());
  }

  /** A list that is cut off keeps the elements that are whole. */
  private PartList openList(long from) {
    long size = plan.size().isPresent() ? statedSize() : rest();
    return size <= rest()
        ? new PartList(this, from + size, Optional.empty())
        : new PartList(this, outerEnd, Optional.of(tooLong(size)));
  }

  private long statedSize() {
    return evaluateAmount("size", slot.part().size(), plan.size());
  }

  private long requireRoom(long size) {
    if (size > rest()) {
      throw tooLong(size);
    }
    return size;
  }

  private Misplaced tooLong(long size) {
    return new Misplaced(path, owner.frame.shortfall(size, start, outerEnd));
  }

  private int indexInTail() {
    String name = plan.terms().slot().name();
    return IntStream.range(0, owner.shape.tail.size())
        .filter(i -> owner.shape.tail.get(i).name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private void startInTail(long offset) {
    start = offset;
    outerEnd = owner.frame.roomEnd();
  }

  private void locate() {
    long base = owner.frame.fileStart();
    long length = owner.frame.fileSize();
    if (plan.in().isPresent()) {
      try {
        Evaluator.Extent inside = Evaluator.on(owner).extentOf(plan.in().get());
        base = inside.start();
        length = inside.size();
      } catch (InspectException cause) {
        throw failed(path, "in", slot.part().in().orElseThrow(), cause);
      }
    }
    long at = plan.at().isPresent() ? evaluate("at", slot.part().at(), plan.at()) : 0;
    if (at < 0 && plan.at().orElseThrow() instanceof Term.LastIndexOf search) {
      String bytes = HexFormat.ofDelimiter(" ").formatHex(ByteLists.toArray(search.bytes()));
      throw new Misplaced(
          path, "starts with the bytes " + bytes + ", which are nowhere in the file");
    }
    if (at < 0 || at > length) {
      String around = slot.part().in().map(Escapes::printable).orElse("the file");
      throw new Misplaced(
          path,
          "starts at %s, outside %s, which has %s".formatted(at, around, Phrases.bytes(length)));
    }
    start = base + at;
    outerEnd = base + length;
  }
}
