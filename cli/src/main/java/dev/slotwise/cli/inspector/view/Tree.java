package dev.slotwise.cli.inspector.view;

import dev.slotwise.inspect.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The tree as a list of rows, for some nodes that are open. Only the rows that are asked for are
 * made.
 */
public final class Tree {
  /** Some rows, and how many there are in all. */
  public record Window(long total, List<Row> rows) {}

  /** Where a node lies once all around it are open. */
  public record Revealed(List<String> open, Optional<Long> index, Optional<Row> row) {}

  /** An open node, with those of its children that are open too, by index. */
  private final class Branch {
    final Node node;
    final NavigableMap<Integer, Branch> open = new TreeMap<>();

    Branch(Node node) {
      this.node = node;
    }

    /** Returns the rows below it that come before one of its children. */
    long rowsBefore(int child) {
      return child + open.headMap(child).values().stream().mapToLong(Branch::rows).sum();
    }

    long rows() {
      return rowsBefore(nodes.childrenOf(node).size());
    }

    void collect(long from, int count, int depth, List<Row> rows) {
      List<Node> children = nodes.childrenOf(node);
      // Each open child before the window pushes the later ones down.
      long index = from;
      for (Map.Entry<Integer, Branch> earlier : open.entrySet()) {
        if (earlier.getKey() >= index) {
          break;
        }
        long inside = index - earlier.getKey() - 1;
        long below = earlier.getValue().rows();
        if (inside < below) {
          earlier.getValue().collect(inside, count, depth + 1, rows);
        }
        index = Math.max(earlier.getKey() + 1, index - below);
      }
      for (; index < children.size() && rows.size() < count; index++) {
        Branch branch = open.get((int) index);
        Node child = branch != null ? branch.node : children.get((int) index).orRemains();
        rows.add(Row.of(child, Row.memberOf(child, node), depth, branch != null));
        if (branch != null) {
          branch.collect(0, count, depth + 1, rows);
        }
      }
    }
  }

  private final Nodes nodes;
  private final Branch root;

  /**
   * Takes the ids of the open nodes. One that is not in the file, or lies in a closed one, is
   * passed over.
   */
  public Tree(Nodes nodes, List<String> open) {
    this.nodes = nodes;
    this.root = new Branch(nodes.root());
    Set<String> wanted = Set.copyOf(open);
    for (String id : wanted) {
      Branch branch = root;
      for (Nodes.Link link : nodes.wayTo(id).orElse(List.of())) {
        if (!wanted.contains(Nodes.idOf(link.node()))) {
          break;
        }
        branch = branch.open.computeIfAbsent(link.index(), index -> new Branch(link.node()));
      }
    }
  }

  public Window window(long from, int count) {
    List<Row> rows = new ArrayList<>();
    root.collect(from, count, 0, rows);
    return new Window(root.rows(), rows);
  }

  /** Opens all that holds a node, and says in which row it then lies. */
  public static Revealed reveal(Nodes nodes, List<String> open, Optional<String> id) {
    List<Nodes.Link> way = id.flatMap(nodes::wayTo).orElse(List.of());
    if (way.isEmpty()) {
      return new Revealed(open, Optional.empty(), Optional.empty());
    }
    List<Nodes.Link> around = way.subList(0, way.size() - 1);
    List<String> opened =
        Stream.concat(open.stream(), around.stream().map(link -> Nodes.idOf(link.node())))
            .distinct()
            .toList();
    Branch branch = new Tree(nodes, opened).root;
    long index = 0;
    for (Nodes.Link link : around) {
      index += branch.rowsBefore(link.index()) + 1;
      branch = Objects.requireNonNull(branch.open.get(link.index()));
    }
    Nodes.Link last = way.get(around.size());
    Row row =
        Row.of(
            last.node(),
            Row.memberOf(last.node(), branch.node),
            around.size(),
            branch.open.containsKey(last.index()));
    return new Revealed(
        opened, Optional.of(index + branch.rowsBefore(last.index())), Optional.of(row));
  }
}
