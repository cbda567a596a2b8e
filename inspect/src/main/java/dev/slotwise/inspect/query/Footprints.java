package dev.slotwise.inspect.query;

import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType.NestedType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Remembers which bytes the elements of long lists point to, a block of elements at a time. Without
 * that, each search near some offset would follow every pointer of the file. It holds for one
 * document, while its bytes stay as they are.
 */
public final class Footprints {
  static final int BLOCK = 128;

  /** Runs that lie closer than this are kept as one. */
  private static final int SLACK = 1_024;

  /** A block that leads to more nodes than this is taken to lie everywhere. */
  private static final int MOST_NODES = 100_000;

  private record Run(long start, long end) {}

  private final Map<String, List<Run>> known = new HashMap<>();

  /** Starts with nothing known. */
  public Footprints() {}

  /**
   * Returns false if no element of the block that starts at an index can hold any of some bytes.
   */
  boolean mayTouch(ArrayNode array, int first, long from, long to) {
    return known.computeIfAbsent(array.path() + "#" + first, key -> measure(array, first)).stream()
        .anyMatch(run -> run.start() < to && from < run.end());
  }

  private static List<Run> measure(ArrayNode array, int first) {
    List<Run> runs = new ArrayList<>();
    Deque<Node> waiting = new ArrayDeque<>();
    for (int index = first; index - first < BLOCK && array.has(index); index++) {
      waiting.add(array.element(index));
    }
    for (int taken = 0; !waiting.isEmpty(); taken++) {
      if (taken + waiting.size() > MOST_NODES) {
        return List.of(new Run(0, Long.MAX_VALUE));
      }
      Node node = waiting.remove().orRemains();
      if (!node.reachesPointer() || !node.ownsBytes()) {
        runs.add(new Run(node.offset(), node.offset() + node.size()));
      } else if (node instanceof LayoutNode layout) {
        runs.add(new Run(node.offset(), node.offset() + layout.layout().size()));
        layout.layout().members().stream()
            .filter(Footprints::leadsOutOfHead)
            .map(layout::child)
            .forEach(waiting::add);
      } else {
        node.children().stream().limit(MOST_NODES).forEach(waiting::add);
      }
    }
    return joined(runs);
  }

  static boolean leadsOutOfHead(Slot member) {
    return member.isPart() || member.nested().filter(NestedType::hasParts).isPresent();
  }

  private static List<Run> joined(List<Run> runs) {
    runs.sort(Comparator.comparingLong(Run::start));
    Deque<Run> joined = new ArrayDeque<>();
    for (Run next : runs) {
      if (!joined.isEmpty() && next.start() <= joined.getLast().end() + SLACK) {
        Run last = joined.removeLast();
        joined.add(new Run(last.start(), Math.max(last.end(), next.end())));
      } else {
        joined.add(next);
      }
    }
    return List.copyOf(joined);
  }
}
