package dev.slotwise.inspect;

import dev.slotwise.schema.Span;

/** Bytes of a layout that no slot or magic owns. */
public final class GapNode extends Node {
  private final LayoutNode owner;
  private final Span span;

  GapNode(LayoutNode owner, Span span) {
    super(owner, "(gap)", span);
    this.owner = owner;
    this.span = span;
  }

  @Override
  public long size() {
    return span.size();
  }

  public LayoutNode owner() {
    return owner;
  }

  /** Returns where the gap lies within its owner. */
  public Span span() {
    return span;
  }
}
