package dev.slotwise.inspect;

import dev.slotwise.inspect.io.Bytes;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.text.Phrases;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;

/**
 * A place in a {@link Document}. Nodes are made as they are asked for, and hold no bytes. One stays
 * where it was found, so after changing a length or an offset, ask the document again.
 */
public abstract sealed class Node
    permits LayoutNode, ArrayNode, ValueNode, GapNode, MagicNode, MissingNode {
  final Source source;
  final Way way;
  private final NodePath path;
  private final long offset;

  Node(Source source, Way way, NodePath path, long offset) {
    this.source = source;
    this.way = way;
    this.path = path;
    this.offset = offset;
  }

  /** Makes the node for bytes of a head that belong to no slot. */
  Node(LayoutNode owner, String label, Span span) {
    this(
        owner.source,
        owner.way.intoHead(),
        owner.path().slot(label),
        owner.offset() + span.offset());
  }

  public NodePath path() {
    return path;
  }

  /** Returns where the node starts in its file or buffer. */
  public long offset() {
    return offset;
  }

  /** Returns its number of bytes. For a tail or a list, finding that may take a walk through it. */
  public abstract long size();

  /** Returns whether this is a second reading of bytes that something else owns. */
  public boolean isOverlay() {
    return way.isOverlay();
  }

  /** Returns false for a second reading, and for all that lies within one. */
  public boolean ownsBytes() {
    return way.claim() == Way.Claim.OWNS;
  }

  /** Returns whether it is a part, or an element of one. */
  public boolean isPart() {
    return way.reach() != Way.Reach.SLOT;
  }

  /** Returns whether something below it may lie outside its own bytes, anywhere in the file. */
  public boolean reachesPointer() {
    return false;
  }

  /**
   * Returns false if its condition does not hold, its magic is not there, or the file cannot hold
   * it.
   */
  public boolean applies() {
    return absence().isEmpty();
  }

  /** Returns why the node does not apply, if it does not. */
  public Optional<Absence> absence() {
    return Optional.empty();
  }

  /**
   * Returns this node, or for an element whose tail breaks its list the layout that starts there.
   * Its head lies before the damage, and often holds the length that is wrong.
   */
  public Node orRemains() {
    return this;
  }

  void requireApplying() {
    Optional<Absence> absence = absence();
    if (absence.isPresent()) {
      throw new InspectException(path + " does not apply: " + absence.get().reason());
    }
  }

  /**
   * Returns the node's bytes as they are now, to read only.
   *
   * @throws InspectException past 1 GiB, where {@link #pieces} still works
   */
  public ByteBuffer bytes() {
    if (size() > Limits.BYTES) {
      throw new InspectException(
          path + " has " + Phrases.bytes(size()) + ", too many to take at once");
    }
    return source.read(offset, (int) size());
  }

  /** Returns at most so many of its bytes, from one of them on. */
  public ByteBuffer bytes(long from, int most) {
    return source.read(offset + from, (int) Math.min(most, size() - from));
  }

  /** Returns its bytes a piece at a time. */
  public Iterable<ByteBuffer> pieces() {
    return source.pieces(offset, offset + size());
  }

  /**
   * Returns the first position from {@code from}, counted within the nodes, at which their bytes
   * differ or just one of them ends.
   */
  public OptionalLong mismatch(Node other, long from) {
    long common = Math.min(size(), other.size());
    long found =
        Bytes.mismatch(
            source.bytes, offset + from, other.source.bytes, other.offset + from, common - from);
    return from + found < common || size() != other.size()
        ? OptionalLong.of(from + found)
        : OptionalLong.empty();
  }

  /** Returns the nodes directly inside this one, in file order. */
  public List<Node> children() {
    return List.of();
  }

  /**
   * Calls the action for this kind of node, so that no caller can forget a kind. A {@link
   * MissingNode} has none: ask for its {@link #absence} first.
   */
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
    } else if (this instanceof MagicNode magic) {
      onMagic.accept(magic);
    }
  }
}
