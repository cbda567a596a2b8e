package dev.slotwise.inspect;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Slot;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;

/**
 * Says what an edit has changed within one node, so that a walk can pass over all the rest.
 *
 * @param nextChange gives the first changed offset at or after an offset, or {@link Long#MAX_VALUE}
 * @param counterpart the same node on the other side of the edit, unless it does not apply there
 * @param isAllNew whether the node has come to apply, has moved, or has changed its byte order
 */
record Changed(LongUnaryOperator nextChange, Optional<Node> counterpart, boolean isAllNew) {
  static final Changed EVERYWHERE = new Changed(offset -> offset, Optional.empty(), true);

  static Changed between(LayoutNode root, LayoutNode counterpart, LongUnaryOperator nextChange) {
    return new Changed(nextChange, Optional.empty(), true).into(root, Optional.of(counterpart));
  }

  /** Hands over a member's node, unless nothing in it can have changed. */
  void forMember(LayoutNode owner, Slot slot, BiConsumer<Node, Changed> action) {
    boolean needsMoreThanItsBytes =
        slot.isPart()
            || slot.isDerived()
            || slot.traits().when().isPresent()
            || slot.traits().checksum().isPresent()
            || (slot.kind() == Kind.LAYOUT && owner.shape.nestedIn(slot).hasParts);
    if (needsMoreThanItsBytes
        || touches(owner.offset() + slot.span().offset(), slot.span().size())) {
      Node child = owner.child(slot);
      action.accept(child, into(child, counterpart.map(other -> ((LayoutNode) other).child(slot))));
    }
  }

  /** Hands over each element or row in which something can have changed. */
  void forElements(ArrayNode array, BiConsumer<Node, Changed> action) {
    Optional<ArrayNode> other = counterpart.map(ArrayNode.class::cast);
    IntConsumer atIndex =
        index -> {
          Node element = array.element(index);
          action.accept(
              element, into(element, other.flatMap(list -> elementOrRemains(list, index))));
        };
    boolean isInStep =
        !isAllNew
            && !array.holdsParts()
            && array.strideInBits().isPresent()
            && other
                .filter(
                    list ->
                        list.strideInBits().equals(array.strideInBits())
                            && list.length() == array.length())
                .isPresent();
    if (isInStep) {
      array.forEachIndexAt(nextChange, atIndex);
    } else {
      IntStream.iterate(0, array::has, index -> index + 1).forEach(atIndex);
    }
    int end = array.length();
    elementOrRemains(array, end)
        .ifPresent(
            remains ->
                action.accept(
                    remains, into(remains, other.flatMap(list -> elementOrRemains(list, end)))));
  }

  private static Optional<Node> elementOrRemains(ArrayNode array, int index) {
    return array.has(index)
        ? Optional.of(array.element(index))
        : array
            .damage()
            .filter(missing -> index == array.length())
            .map(Node::orRemains)
            .filter(LayoutNode.class::isInstance);
  }

  /** Returns false for a checksum that the edit cannot have made right or wrong. */
  boolean affects(ValueNode checksum) {
    return touches(checksum.offset(), checksum.size())
        || !checksum.member.owner().hasParts()
        || Checksums.mayDiffer(checksum, (ValueNode) counterpart.orElseThrow(), nextChange);
  }

  private boolean touches(long offset, long size) {
    return isAllNew || nextChange.applyAsLong(offset) < offset + size;
  }

  private Changed into(Node node, Optional<Node> other) {
    if (other.isEmpty()) {
      return EVERYWHERE;
    }
    Optional<Node> applying = other.filter(Node::applies).filter(node.getClass()::isInstance);
    return new Changed(
        nextChange, applying, applying.filter(found -> isReadAlike(node, found)).isEmpty());
  }

  private static boolean isReadAlike(Node one, Node other) {
    return one.offset() == other.offset() && orderOf(one).equals(orderOf(other));
  }

  private static Optional<Endian> orderOf(Node node) {
    if (node instanceof ArrayNode array) {
      return orderOf(array.owner);
    }
    if (node instanceof ValueNode value) {
      return orderOf(value.member.owner());
    }
    return node instanceof LayoutNode layout ? layout.layout().order() : Optional.empty();
  }
}
