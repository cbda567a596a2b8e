package dev.slotwise.inspect;

import dev.slotwise.inspect.io.Bytes;
import dev.slotwise.schema.Span;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A place in a {@link Document}. Nodes are made as they are asked for, and hold no bytes. */
public abstract sealed class Node permits LayoutNode, ArrayNode, ValueNode, GapNode, MagicNode {
  final Bytes source;
  private final NodePath path;
  private final long offset;
  private final long size;
  private final boolean overlay;

  Node(Bytes source, NodePath path, long offset, long size, boolean overlay) {
    this.source = source;
    this.path = path;
    this.offset = offset;
    this.size = size;
    this.overlay = overlay;
  }

  /** Makes the node for a slot, or for some of its elements. */
  Node(Member member, NodePath path) {
    this(member.owner(), path, member.span(), member.slot().overlay());
  }

  private Node(LayoutNode owner, NodePath path, Span span, boolean overlay) {
    this(owner.source, path, owner.offset() + span.offset(), span.size(), overlay);
  }

  /** Makes the node for bytes of a layout that belong to no slot. */
  Node(LayoutNode owner, String label, Span span) {
    this(owner, owner.path().slot(label), span, false);
  }

  public NodePath path() {
    return path;
  }

  /** Returns where the node starts in its file or buffer. */
  public long offset() {
    return offset;
  }

  public long size() {
    return size;
  }

  /** Returns whether this is a second reading of bytes that something else owns. */
  public boolean isOverlay() {
    return overlay;
  }

  /** Returns false for an overlay whose condition does not hold, or whose magic is not there. */
  public boolean applies() {
    return absence().isEmpty();
  }

  /** Returns why the node does not apply, if it does not. */
  public Optional<Absence> absence() {
    return Optional.empty();
  }

  void requireApplying() {
    Optional<Absence> absence = absence();
    if (absence.isPresent()) {
      throw new InspectException(path + " does not apply: " + absence.get().reason());
    }
  }

  /** Returns the node's bytes as they are now, to read only. */
  public ByteBuffer bytes() {
    return source.read(offset, Math.toIntExact(size));
  }

  /** Returns the nodes directly inside this one, in file order. */
  public List<Node> children() {
    return List.of();
  }

  /** Calls the action for this kind of node, so that no caller can forget a kind. */
  public void visit(
      Consumer<LayoutNode> onLayout,
      Consumer<ArrayNode> onArray,
      Consumer<ValueNode> onValue,
      Consumer<GapNode> onGap,
      Consumer<MagicNode> onMagic) {
    if (this instanceof LayoutNode layout) {
      onLayout.accept(layout);
    } else if (this instanceof ArrayNode array) {
      onArray.accept(array);
    } else if (this instanceof ValueNode value) {
      onValue.accept(value);
    } else if (this instanceof GapNode gap) {
      onGap.accept(gap);
    } else {
      onMagic.accept((MagicNode) this);
    }
  }
}
