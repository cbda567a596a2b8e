package dev.slotwise.cli.listing;

import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.GapNode;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.QualifiedName;
import java.util.HashMap;
import java.util.Map;

/**
 * Decides what {@code show} leaves folded. For a head it goes by the layout alone, and reads no
 * bytes.
 */
final class Folding {
  static final int MOST_GAP_ROWS = 128;
  private static final int LONGEST_OPEN_ARRAY = 16;
  private static final int LARGEST_OPEN_ARRAY_OF_LAYOUTS = 128;
  static final int MOST_ROWS = 10_000;

  /**
   * A long list of layouts still shows its first few, since a format tends to put its header there.
   */
  static final int FIRST_OF_LONG_LIST = 3;

  /** For a layout and a number of levels, its rows. */
  private final Map<Map.Entry<QualifiedName, Integer>, Long> rowsOfLayouts = new HashMap<>();

  static boolean isBig(ArrayNode array) {
    if (array.isPart()) {
      return array.has(LONGEST_OPEN_ARRAY);
    }
    return array.elementCount() > LONGEST_OPEN_ARRAY
        || (array.slot().nested().isPresent() && array.size() > LARGEST_OPEN_ARRAY_OF_LAYOUTS);
  }

  /**
   * Returns how many levels of layouts in slots to open: all, unless that would print too many
   * rows.
   */
  int levelsToOpen(Node asked) {
    Node first = asked;
    while (first instanceof ArrayNode array && array.has(0)) {
      first = array.element(0);
    }
    int levels = Limits.DEPTH + 1;
    while (levels > 1 && rowsOf(first, levels) > MOST_ROWS) {
      levels--;
    }
    return levels;
  }

  /** Returns the most rows that a node can print, counted no further than just past the limit. */
  private long rowsOf(Node node, int levels) {
    if (node instanceof ArrayNode array && !isBig(array) && array.has(0)) {
      return array.length() * rowsOf(array.element(0), levels);
    }
    if (node instanceof LayoutNode layout && levels > 0) {
      Map.Entry<QualifiedName, Integer> level = Map.entry(layout.layout().name(), levels);
      Long rows = rowsOfLayouts.get(level);
      if (rows == null) {
        rows =
            Math.min(
                MOST_ROWS + 1,
                layout.layout().derived().size()
                    + layout.head().stream().mapToLong(child -> rowsOf(child, levels - 1)).sum());
        rowsOfLayouts.put(level, rows);
      }
      return rows;
    }
    return node instanceof GapNode ? Math.min(MOST_GAP_ROWS, node.size() / Byte.SIZE + 1) : 1;
  }
}
