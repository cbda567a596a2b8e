package dev.slotwise.cli.tree;

import java.util.HashSet;
import java.util.Set;

/**
 * Keeps a walk from reading the same bytes as the same layout twice within one overlay. Overlays
 * that nest would otherwise multiply the ways to reach a byte.
 */
public final class OverlayVisits {
  private record Visit(Shape shape, int offset) {}

  private final Set<Visit> visits = new HashSet<>();
  private int depth;

  /** Runs {@code walk} on a layout, unless the enclosing overlay has led there before. */
  public void enter(Struct struct, Runnable walk) {
    if (!struct.isOverlay()) {
      walk.run();
    } else if (visits.add(new Visit(struct.shape(), struct.offset()))) {
      depth++;
      walk.run();
      if (--depth == 0) {
        visits.clear();
      }
    }
  }
}
