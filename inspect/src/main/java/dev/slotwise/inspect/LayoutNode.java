package dev.slotwise.inspect;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Region;
import dev.slotwise.schema.Slot;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;

/**
 * A layout at some offset. Its children are the slots, gaps and magic of its head, then its parts,
 * and then its derived values.
 */
public final class LayoutNode extends Node {
  final Shape shape;
  final Frame frame;

  /** The slot that holds it, if one does. */
  private final Optional<Member> member;

  /** What has been worked out from the bytes, when the source had had so many writes. */
  private Map<String, Placement> placements = Map.of();

  private Map<String, Long> numbers = Map.of();
  private long workedOutAt = -1;

  LayoutNode(Source source, Way way, NodePath path, long offset, Shape shape, Frame frame) {
    super(source, way, path, offset);
    this.shape = shape;
    this.frame = frame;
    this.member = Optional.empty();
  }

  LayoutNode(Member member, NodePath path) {
    super(member.owner().source, member.way(), path, member.offset());
    this.shape = member.owner().shape.nestedIn(member.slot());
    this.frame = member.owner().frame;
    this.member = Optional.of(member);
  }

  /** Returns the layout, with the byte order that it has here if the file decides that. */
  public Layout layout() {
    return ordered().layout;
  }

  /** Returns {@link Layout#hasParts}, which is cached. */
  public boolean hasParts() {
    return shape.hasParts;
  }

  @Override
  public boolean reachesPointer() {
    return shape.reachesPointer();
  }

  /**
   * Returns the bytes of its head and tail. A tail that the file cannot hold takes all the room.
   */
  @Override
  public long size() {
    try {
      return measure();
    } catch (Misplaced broken) {
      return frame.roomEnd() - offset();
    }
  }

  /** Returns the bytes of its head alone. */
  public ByteBuffer headBytes() {
    return source.read(offset(), shape.layout.size());
  }

  @Override
  public ByteBuffer bytes(long from, int most) {
    return from + most <= shape.layout.size()
        ? source.read(offset() + from, most)
        : super.bytes(from, most);
  }

  /** Returns {@link Layout#regions}, cached so that all the elements of an array share it. */
  public List<Region> regions() {
    return ordered().regions();
  }

  /** Returns the slots, gaps and magic, in file order. */
  public List<Node> head() {
    List<Node> children = new ArrayList<>();
    shape.layout.slots().forEach(slot -> children.add(child(slot)));
    for (Region region : regions()) {
      region.match(
          slots -> false,
          gap -> children.add(new GapNode(this, gap.span())),
          magic -> children.add(new MagicNode(this, magic)));
    }
    children.sort(Comparator.comparingLong(Node::offset));
    return children;
  }

  @Override
  public List<Node> children() {
    List<Node> children = head();
    if (shape.hasParts) {
      shape.layout.parts().stream()
          .map(this::child)
          .sorted(
              Comparator.comparingLong(
                  part -> part instanceof MissingNode ? Long.MAX_VALUE : part.offset()))
          .forEach(children::add);
    }
    shape.layout.derived().forEach(slot -> children.add(child(slot)));
    return children;
  }

  /** Returns the node of one of this layout's members, whether or not it applies. */
  public Node child(Slot slot) {
    if (slot.isPart()) {
      return placementOf(slot).node();
    }
    return slot.isGiven() && slot.kind() == Kind.LAYOUT
        ? frame.viewOf(slot)
        : member(slot).node(path().slot(slot.name()));
  }

  @Override
  public Optional<Absence> absence() {
    if (!isOverlay() || member.isEmpty()) {
      return Optional.empty();
    }
    return member
        .flatMap(Member::absence)
        .or(() -> MagicSearch.quick(this).map(wrong -> new Absence(wrong.mismatch(), false)));
  }

  /** Returns the path under which the bits that no mask covers are reported. */
  public NodePath pathOfUnnamedBits() {
    return path().slot("(unnamed bits)");
  }

  Member member(Slot slot) {
    return new Member(this, shape.fieldOf(slot), 0, 0);
  }

  Placement placementOf(Slot part) {
    forgetIfStale();
    return placements.computeIfAbsent(
        part.name(), name -> new Placement(this, shape.fieldOf(part)));
  }

  /**
   * Returns a member's number for an expression. Placing the parts asks for the same few many
   * times.
   */
  long numberOf(Slot member, LongSupplier reading) {
    forgetIfStale();
    Long known = numbers.get(member.name());
    if (known == null) {
      known = reading.getAsLong();
      numbers.put(member.name(), known);
    }
    return known;
  }

  private void forgetIfStale() {
    if (workedOutAt != source.writes) {
      placements = new HashMap<>();
      numbers = new HashMap<>();
      workedOutAt = source.writes;
    }
  }

  /**
   * Returns the bytes of its head and tail.
   *
   * @throws Misplaced if the file cannot hold the tail
   */
  long measure() {
    return endOfTail(shape.tail.size()) - offset();
  }

  /** Returns where the first so many parts of the tail end. */
  long endOfTail(int parts) {
    long end = offset() + shape.layout.size();
    for (int i = 0; i < parts; i++) {
      end = placementOf(shape.tail.get(i)).endInTail(end);
    }
    return end;
  }

  /**
   * Returns the shape for the byte order that the layout has here.
   *
   * @throws InspectException if the condition that decides it fails
   */
  Shape inOrder() {
    if (shape.bigEndianWhen.isEmpty()) {
      return shape;
    }
    return shape.inOrder(
        Evaluator.on(this).holds(shape.bigEndianWhen.get())
            ? Endian.BIG_ENDIAN
            : Endian.LITTLE_ENDIAN);
  }

  private Shape ordered() {
    try {
      return inOrder();
    } catch (InspectException toldByEachNumber) {
      return shape;
    }
  }
}
