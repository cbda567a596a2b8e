package dev.slotwise.cli.tree;

import dev.slotwise.processor.schema.Span;

/** A gap: bytes of a layout that no slot or magic owns. */
public record Unnamed(Struct owner, Span span) implements Node {
  @Override
  public SlotPath path() {
    return owner.path().slot("(gap)");
  }

  @Override
  public int offset() {
    return owner.offset() + span.offset();
  }

  @Override
  public int size() {
    return span.size();
  }
}
