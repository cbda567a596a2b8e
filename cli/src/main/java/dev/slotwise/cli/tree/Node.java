package dev.slotwise.cli.tree;

import java.nio.ByteBuffer;
import java.util.List;

/** A place in a layout. Its offset counts from the start of the outermost layout. */
public sealed interface Node permits Struct, Elements, Leaf, Unnamed, Fixed {
  SlotPath path();

  int offset();

  int size();

  /** Returns the places directly inside this one, in file order. */
  default List<Node> children() {
    return List.of();
  }

  /** Returns whether this is a second reading of bytes that something else owns. */
  default boolean isOverlay() {
    return false;
  }

  /** Returns this node's part of the outermost layout's bytes. */
  default ByteBuffer in(ByteBuffer layoutBytes) {
    return layoutBytes.slice(offset(), size());
  }
}
