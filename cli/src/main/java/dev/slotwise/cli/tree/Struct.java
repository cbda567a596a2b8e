package dev.slotwise.cli.tree;

import dev.slotwise.processor.schema.Layout;
import dev.slotwise.processor.schema.Magic;
import dev.slotwise.processor.schema.Span;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A layout at some offset. */
public record Struct(SlotPath path, int offset, Shape shape, boolean isOverlay) implements Node {
  public Layout layout() {
    return shape.layout();
  }

  @Override
  public int size() {
    return layout().size();
  }

  @Override
  public List<Node> children() {
    List<Node> children = new ArrayList<>();
    for (Field field : shape.fields()) {
      children.add(child(field));
    }
    if (shape.gaps().isEmpty() && layout().magic().isEmpty()) {
      return children;
    }
    for (Span gap : shape.gaps()) {
      children.add(new Unnamed(this, gap));
    }
    for (Magic magic : layout().magic()) {
      children.add(new Fixed(this, magic));
    }
    children.sort(Comparator.comparingInt(Node::offset));
    return children;
  }

  public Node child(Field field) {
    return field.node(path.slot(field.slot().name()), offset + field.slot().span().offset(), 0);
  }

  /** Returns the first magic that is not in place, of those that opening this layout checks. */
  public Optional<Fixed> wrongMagic(ByteBuffer layoutBytes) {
    return MagicSearch.quick(this, layoutBytes);
  }

  /** Returns whether the bytes are this reading, which for an overlay depends on its magic. */
  public boolean appliesTo(ByteBuffer layoutBytes) {
    return !isOverlay || wrongMagic(layoutBytes).isEmpty();
  }
}
