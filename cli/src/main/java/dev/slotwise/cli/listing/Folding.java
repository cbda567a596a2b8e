package dev.slotwise.cli.listing;

import dev.slotwise.cli.tree.Elements;
import dev.slotwise.cli.tree.Node;
import dev.slotwise.cli.tree.Shape;
import dev.slotwise.cli.tree.Struct;
import dev.slotwise.cli.tree.Unnamed;
import dev.slotwise.processor.schema.Limits;
import java.util.HashMap;
import java.util.Map;

/**
 * Decides what {@code show} leaves folded, from the layout alone, so that folding reads no bytes.
 */
final class Folding {
  static final int MOST_GAP_ROWS = 128;
  private static final int LONGEST_OPEN_ARRAY = 16;
  private static final int LARGEST_OPEN_ARRAY_OF_LAYOUTS = 128;
  private static final int MOST_ROWS = 10_000;

  private record Level(Shape shape, int levels) {}

  private final Map<Level, Long> rowsOfLayouts = new HashMap<>();

  private Folding() {}

  static boolean isBig(Elements array) {
    return array.size() / array.field().slot().elementSize() > LONGEST_OPEN_ARRAY
        || (array.field().scalar().isEmpty() && array.size() > LARGEST_OPEN_ARRAY_OF_LAYOUTS);
  }

  /** Returns how many levels of layouts to open: all, unless that would print too many rows. */
  static int levelsToOpen(Node asked) {
    Node first = asked;
    while (first instanceof Elements array) {
      first = array.children().get(0);
    }
    Folding folding = new Folding();
    int levels = Limits.DEPTH + 1;
    while (levels > 1 && folding.rowsOf(first, levels) > MOST_ROWS) {
      levels--;
    }
    return levels;
  }

  /** Returns the most rows that a node can print, counted no further than just past the limit. */
  private long rowsOf(Node node, int levels) {
    if (node instanceof Elements array && !isBig(array)) {
      return array.length() * rowsOf(array.children().get(0), levels);
    }
    if (node instanceof Struct struct && levels > 0) {
      Level level = new Level(struct.shape(), levels);
      Long rows = rowsOfLayouts.get(level);
      if (rows == null) {
        rows =
            Math.min(
                MOST_ROWS + 1,
                struct.children().stream().mapToLong(child -> rowsOf(child, levels - 1)).sum());
        rowsOfLayouts.put(level, rows);
      }
      return rows;
    }
    return node instanceof Unnamed ? Math.min(MOST_GAP_ROWS, node.size() / Byte.SIZE + 1) : 1;
  }
}
