package dev.slotwise.cli.naming;

import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.NodePath;
import dev.slotwise.inspect.query.Location;
import dev.slotwise.inspect.query.Locator;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * The layout that would get a slot for a selection: the innermost whose head holds all of it.
 *
 * @param holders the way down to it, from the root
 * @param span where the selection lies in it
 */
record Target(List<Holder> holders, LayoutNode node, Layout layout, Span span) {
  /** A layout, and its member that leads on to the target. */
  record Holder(Layout layout, Slot member) {}

  static Target of(Document document, long offset, long size) {
    if (size < 1 || offset < 0 || offset > document.bytes().size() - size) {
      throw new BadInputException("Select one or more bytes of the file.");
    }
    List<Location> locations = Locator.at(document.root(), offset);
    Target target =
        locations.stream()
            .flatMap(location -> along(location.node().path(), document, offset, size).stream())
            .min(
                Comparator.<Target>comparingInt(found -> found.layout().size())
                    .thenComparingInt(found -> -found.holders.size()))
            .orElseThrow(() -> new BadInputException(whyInNoHead(locations, document, offset)));
    for (Slot slot : target.layout().slots()) {
      if (slot.kind() == Kind.LAYOUT && !slot.overlay() && slot.span().overlaps(target.span)) {
        throw new BadInputException(
            "The selection reaches across the edge of a record in %2$s. Select bytes within one record: their name then holds for every %1$s."
                .formatted(slot.layout().name().localName(), target.node.path().slot(slot.name())));
      }
    }
    return target;
  }

  /** Returns the target in the layout at a path, whose head is known to hold the bytes. */
  static Target in(String holder, Document document, long offset, long size) {
    List<Target> found = along(document.node(holder).path(), document, offset, size);
    return found.get(found.size() - 1);
  }

  /** Returns the layouts on a path whose heads hold the selection. */
  private static List<Target> along(NodePath path, Document document, long offset, long size) {
    List<Target> found = new ArrayList<>();
    List<Holder> holders = new ArrayList<>();
    Optional<Node> reached = Optional.of(document.root());
    Deque<NodePath> steps = stepsOf(path);
    while (reached.filter(Node::applies).isPresent()) {
      Node node = reached.get();
      NodePath step = steps.poll();
      reached = Optional.empty();
      if (node instanceof LayoutNode layout) {
        long start = offset - node.offset();
        if (start >= 0 && start + size <= layout.layout().size()) {
          found.add(
              new Target(
                  List.copyOf(holders),
                  layout,
                  layout.layout(),
                  new Span((int) start, (int) size)));
        }
        Optional<Slot> member =
            layout.layout().members().stream()
                .filter(
                    slot ->
                        step instanceof NodePath.Named named && named.name().equals(slot.name()))
                .findFirst();
        member.ifPresent(slot -> holders.add(new Holder(layout.layout(), slot)));
        reached = member.map(slot -> layout.child(slot).orRemains());
      } else if (node instanceof ArrayNode array && step instanceof NodePath.Indexed indexed) {
        reached = Optional.of(array.children().get(indexed.index()).orRemains());
      }
    }
    return found;
  }

  /** Returns a path and all its ancestors but the root, the shortest first. */
  static Deque<NodePath> stepsOf(NodePath path) {
    Deque<NodePath> steps = new ArrayDeque<>();
    for (NodePath step = path;
        !(step instanceof NodePath.Root);
        step =
            step instanceof NodePath.Named named
                ? named.parent()
                : ((NodePath.Indexed) step).parent()) {
      steps.push(step);
    }
    return steps;
  }

  private static String whyInNoHead(List<Location> locations, Document document, long offset) {
    if (locations.isEmpty()) {
      return "No layout reaches offset %s, so there is none to take the name. In the source, give the layout a larger size, or a @Part that lies there."
          .formatted(offset);
    }
    for (Location location : locations) {
      List<Target> ofFirstByte = along(location.node().path(), document, offset, 1);
      if (!ofFirstByte.isEmpty()) {
        Target first = ofFirstByte.get(ofFirstByte.size() - 1);
        return "The selection starts in %s, whose slots end before it does. Select bytes up to offset %s."
            .formatted(
                first.layout().name().localName(), first.node.offset() + first.layout().size() - 1);
      }
    }
    return "These bytes lie in the part %s, and only the head of a layout takes slots. In the source, add a @Part(in = ...) that reads it as a partial layout, and then name that one's bytes."
        .formatted(locations.get(0).node().path().brief());
  }
}
