package dev.slotwise.inspect;

import dev.slotwise.schema.QualifiedName;
import java.util.HashSet;
import java.util.Set;

/**
 * Keeps a walk from reading the same bytes as the same layout twice within one overlay. Overlays
 * that nest would otherwise multiply the ways to reach a byte.
 */
public final class OverlayVisits {
  private record Visit(QualifiedName layout, long offset) {}

  private final Set<Visit> visits = new HashSet<>();
  private int depth;

  /** Starts a walk. */
  public OverlayVisits() {}

  /** Runs {@code walk} on a layout, unless the enclosing overlay has led there before. */
  public void enter(LayoutNode node, Runnable walk) {
    if (!node.isOverlay()) {
      walk.run();
    } else if (visits.add(new Visit(node.layout().name(), node.offset()))) {
      depth++;
      walk.run();
      if (--depth == 0) {
        visits.clear();
      }
    }
  }
}
