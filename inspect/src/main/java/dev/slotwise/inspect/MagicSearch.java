package dev.slotwise.inspect;

import dev.slotwise.schema.Magic;
import dev.slotwise.schema.Slot;
import java.util.List;
import java.util.Optional;

/**
 * Looks for magic that is not in place. It does not enter overlays, which need not apply, or parts,
 * which check their own when they are opened.
 */
final class MagicSearch {
  /** Opening a file looks at so many layouts, so that an array of millions opens at once. */
  private static final int MOST_ON_OPENING = 1 << 16;

  private long layoutsLeft;

  private MagicSearch(long mostLayouts) {
    this.layoutsLeft = mostLayouts;
  }

  /** Returns the first wrong magic near the start of a node. */
  static Optional<MagicNode> quick(Node node) {
    return new MagicSearch(MOST_ON_OPENING).in(node);
  }

  /** Returns the first wrong magic anywhere in a node. */
  static Optional<MagicNode> all(Node node) {
    return new MagicSearch(Long.MAX_VALUE).in(node);
  }

  private Optional<MagicNode> in(Node node) {
    Optional<MagicNode> wrong = Optional.empty();
    if (node instanceof LayoutNode layout) {
      layoutsLeft--;
      for (Magic magic : layout.shape.layout.magic()) {
        MagicNode expected = new MagicNode(layout, magic);
        if (!expected.isInPlace()) {
          return Optional.of(expected);
        }
      }
      for (Slot slot : layout.shape.layout.slots()) {
        if (wrong.isEmpty() && slot.holdsMagic() && layoutsLeft > 0) {
          wrong = in(layout.child(slot));
        }
      }
    } else if (node instanceof ArrayNode array && array.slot().holdsMagic()) {
      List<Node> elements = array.children();
      for (int i = 0; i < elements.size() && wrong.isEmpty() && layoutsLeft > 0; i++) {
        wrong = in(elements.get(i));
      }
    }
    return wrong;
  }
}
