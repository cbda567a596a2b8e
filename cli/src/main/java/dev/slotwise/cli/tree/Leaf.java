package dev.slotwise.cli.tree;

import dev.slotwise.cli.value.Scalar;
import java.nio.ByteBuffer;

/** A single value. */
public record Leaf(SlotPath path, int offset, Field field, Scalar scalar) implements Node {
  @Override
  public int size() {
    return field.slot().elementSize();
  }

  @Override
  public boolean isOverlay() {
    return field.slot().overlay();
  }

  public String show(ByteBuffer layoutBytes) {
    return scalar.show(in(layoutBytes));
  }
}
