package dev.slotwise.inspect;

import static java.util.Objects.requireNonNull;

import dev.slotwise.inspect.io.Bytes;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Region;
import dev.slotwise.schema.Slot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A layout at some offset. Its children are its slots, its gaps and its magic. */
public final class LayoutNode extends Node {
  final Shape shape;

  LayoutNode(Bytes source, NodePath path, long offset, Shape shape, boolean overlay) {
    super(source, path, offset, shape.layout.size(), overlay);
    this.shape = shape;
  }

  public Layout layout() {
    return shape.layout;
  }

  /** Returns {@link Layout#regions}, cached so that all the elements of an array share it. */
  public List<Region> regions() {
    return shape.regions;
  }

  @Override
  public List<Node> children() {
    List<Node> children = new ArrayList<>();
    layout().slots().forEach(slot -> children.add(child(slot)));
    for (Region region : shape.regions) {
      region.match(
          slots -> false,
          gap -> children.add(new GapNode(this, gap.span())),
          magic -> children.add(new MagicNode(this, magic)));
    }
    children.sort(Comparator.comparingLong(Node::offset));
    return children;
  }

  /** Returns the node of one of this layout's slots. */
  public Node child(Slot slot) {
    return child(slot.name(), requireNonNull(shape.fields.get(slot.name())));
  }

  /**
   * Returns false for an overlay whose magic is not in the bytes, and true for any other layout.
   */
  public boolean applies() {
    return !isOverlay() || MagicSearch.quick(this).isEmpty();
  }

  /** Returns the path under which the bits that no mask covers are reported. */
  public NodePath pathOfUnnamedBits() {
    return path().slot("(unnamed bits)");
  }

  Node child(String name, Shape.Field field) {
    return field.node(source, path().slot(name), offset() + field.slot().span().offset(), 0);
  }
}
