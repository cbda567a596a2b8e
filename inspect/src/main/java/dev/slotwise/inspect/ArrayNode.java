package dev.slotwise.inspect;

import dev.slotwise.schema.Slot;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.LongUnaryOperator;

/** An array, or a row of a grid. Its children are its elements, or its rows. */
public final class ArrayNode extends Node {
  private final Member member;

  ArrayNode(Member member, NodePath path) {
    super(member, path);
    this.member = member;
  }

  public Slot slot() {
    return member.slot();
  }

  /** Returns the number of children. */
  public int length() {
    return slot().dimensions().get(member.indexed()).count();
  }

  /** Returns the number of elements, through all the dimensions that are left. */
  public int elementCount() {
    return member.count();
  }

  /** Returns the first element, through all the dimensions that are left. */
  public Node firstElement() {
    Node first = children().get(0);
    return first instanceof ArrayNode row ? row.firstElement() : first;
  }

  @Override
  public Optional<Absence> absence() {
    return member.absence();
  }

  /** Returns a list that makes each child when it is asked for. */
  @Override
  public List<Node> children() {
    return new AbstractList<>() {
      @Override
      public Node get(int index) {
        return member.at(Objects.checkIndex(index, length())).node(path().element(index));
      }

      @Override
      public int size() {
        return length();
      }
    };
  }

  /**
   * Hands over the index of each child that has a wanted byte, and passes over the others at no
   * cost.
   *
   * @param nextWanted gives the first wanted offset at or after an offset; past the array, if none
   *     is
   */
  public void forEachIndexAt(LongUnaryOperator nextWanted, IntConsumer action) {
    long slotStart = member.owner().offset() + slot().span().offset();
    long elementBits = slot().isPacked() ? slot().width().bits() : 8L * slot().elementSize();
    int perChild = elementCount() / length();
    for (int index = 0; index < length(); index++) {
      long wanted =
          nextWanted.applyAsLong(member.owner().offset() + member.at(index).span().offset());
      if (wanted >= offset() + size()) {
        return;
      }
      long element = (wanted - slotStart) * Byte.SIZE / elementBits;
      index = (int) Math.max(index, (element - member.first()) / perChild);
      if (index < length()) {
        action.accept(index);
      }
    }
  }
}
