package dev.slotwise.inspect;

import dev.slotwise.inspect.io.Bytes;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Region;
import dev.slotwise.schema.Slot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A layout at some offset. Its children are its slots, gaps and magic, and then its derived values.
 */
public final class LayoutNode extends Node {
  final Shape shape;

  /** Empty for the root. */
  private final Optional<Member> member;

  LayoutNode(Bytes source, long offset, Shape shape) {
    super(source, new NodePath.Root(), offset, shape.layout.size(), false);
    this.shape = shape;
    this.member = Optional.empty();
  }

  LayoutNode(Member member, NodePath path) {
    super(member, path);
    this.shape = member.owner().shape.nestedIn(member.slot());
    this.member = Optional.of(member);
  }

  public Layout layout() {
    return shape.layout;
  }

  /** Returns {@link Layout#regions}, cached so that all the elements of an array share it. */
  public List<Region> regions() {
    return shape.regions();
  }

  @Override
  public List<Node> children() {
    List<Node> children = new ArrayList<>();
    layout().slots().forEach(slot -> children.add(child(slot)));
    for (Region region : regions()) {
      region.match(
          slots -> false,
          gap -> children.add(new GapNode(this, gap.span())),
          magic -> children.add(new MagicNode(this, magic)));
    }
    children.sort(Comparator.comparingLong(Node::offset));
    layout().derived().forEach(slot -> children.add(child(slot)));
    return children;
  }

  /**
   * Returns the node of one of this layout's slots or derived values, whether or not it applies.
   */
  public Node child(Slot slot) {
    return member(slot).node(path().slot(slot.name()));
  }

  @Override
  public Optional<Absence> absence() {
    if (!isOverlay()) {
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
}
