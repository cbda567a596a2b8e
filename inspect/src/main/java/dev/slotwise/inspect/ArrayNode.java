package dev.slotwise.inspect;

import dev.slotwise.inspect.io.Bytes;
import dev.slotwise.schema.Slot;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;

/** An array, or a row of a grid. Its children are its elements, or its rows. */
public final class ArrayNode extends Node {
  private final Shape.Field field;
  private final int dimension;

  ArrayNode(Bytes source, NodePath path, long offset, Shape.Field field, int dimension) {
    super(source, path, offset, sizeOf(field.slot(), dimension), field.slot().overlay());
    this.field = field;
    this.dimension = dimension;
  }

  public Slot slot() {
    return field.slot();
  }

  public int length() {
    return slot().dimensions().get(dimension).count();
  }

  /** Returns the size of one child. */
  public long stride() {
    return size() / length();
  }

  /** Returns the first element, through all the dimensions that are left. */
  public Node firstElement() {
    Node first = children().get(0);
    return first instanceof ArrayNode row ? row.firstElement() : first;
  }

  /** Returns a list that makes each child when it is asked for. */
  @Override
  public List<Node> children() {
    return new AbstractList<>() {
      @Override
      public Node get(int index) {
        long start = offset() + Objects.checkIndex(index, length()) * stride();
        return field.node(source, path().element(index), start, dimension + 1);
      }

      @Override
      public int size() {
        return length();
      }
    };
  }

  private static long sizeOf(Slot slot, int indexed) {
    long size = slot.span().size();
    for (int d = 0; d < indexed; d++) {
      size /= slot.dimensions().get(d).count();
    }
    return size;
  }
}
