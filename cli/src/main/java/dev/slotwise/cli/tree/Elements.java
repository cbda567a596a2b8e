package dev.slotwise.cli.tree;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;

/** An array, or what is left of it along {@code dimension} once the earlier ones are indexed. */
public record Elements(SlotPath path, int offset, Field field, int dimension) implements Node {
  public int length() {
    return field.slot().dimensions().get(dimension).count();
  }

  /** Returns the size of one child. */
  public int stride() {
    int stride = field.slot().span().size();
    for (int d = 0; d <= dimension; d++) {
      stride /= field.slot().dimensions().get(d).count();
    }
    return stride;
  }

  @Override
  public int size() {
    return length() * stride();
  }

  @Override
  public boolean isOverlay() {
    return field.slot().overlay();
  }

  @Override
  public List<Node> children() {
    int stride = stride();
    return new AbstractList<>() {
      @Override
      public Node get(int index) {
        return field.node(
            path.element(index),
            offset + Objects.checkIndex(index, length()) * stride,
            dimension + 1);
      }

      @Override
      public int size() {
        return length();
      }
    };
  }
}
