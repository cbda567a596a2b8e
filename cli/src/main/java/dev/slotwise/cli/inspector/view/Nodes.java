package dev.slotwise.cli.inspector.view;

import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.GapNode;
import dev.slotwise.inspect.InspectException;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.MagicNode;
import dev.slotwise.inspect.MissingNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.schema.text.Escapes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds nodes by the ids that the page has for them. It keeps the children of the layouts that it
 * passes, so that a long list is walked once however the page scrolls.
 */
public final class Nodes {
  private static final int MOST_KEPT = 2_000;

  /** A node, with its place among its parent's children. */
  record Link(Node node, int index) {}

  private final Document document;
  private final LayoutNode root;
  private final Map<String, List<Node>> children = new HashMap<>();

  Nodes(Document document) {
    this.document = document;
    this.root = document.root();
  }

  /** Returns the path of a node. Gaps and magic share theirs, so they have their offset too. */
  static String idOf(Node node) {
    return node.path()
        + (node instanceof GapNode || node instanceof MagicNode ? "@" + node.offset() : "");
  }

  /** Returns the node at a path that comes from another version, if this one has it. */
  public static Optional<Node> at(String path, Document document) {
    try {
      return Optional.of(document.node(path)).filter(Node::applies);
    } catch (InspectException noSuchPlace) {
      return Optional.empty();
    }
  }

  /** Returns the id for a path as a user typed it, or throws with the reason why there is none. */
  public String typed(String path) {
    return wayTo(path).isPresent() ? path : idOf(document.node(path));
  }

  /** Returns the root, and then each node down to the one with an id. */
  public List<Node> chainTo(String id) {
    List<Link> way =
        wayTo(id)
            .orElseThrow(() -> new InspectException(Escapes.quoted(id) + " is not in this file"));
    return Stream.concat(Stream.of(root), way.stream().map(Link::node)).toList();
  }

  LayoutNode root() {
    return root;
  }

  Node find(String id) {
    List<Node> chain = chainTo(id);
    return chain.get(chain.size() - 1);
  }

  /** Returns what the tree shows below a node: all but the parts that are absent. */
  List<Node> childrenOf(Node node) {
    if (!(node instanceof LayoutNode) || !node.applies()) {
      return node.applies() ? node.children() : List.of();
    }
    if (children.size() == MOST_KEPT) {
      children.clear();
    }
    return children.computeIfAbsent(
        idOf(node),
        id ->
            node.children().stream()
                .filter(
                    child ->
                        !(child instanceof MissingNode missing) || missing.damage().isPresent())
                .toList());
  }

  Optional<List<Link>> wayTo(String id) {
    List<Link> way = new ArrayList<>();
    Node node = root;
    while (!idOf(node).equals(id)) {
      Optional<Link> next =
          node instanceof ArrayNode array ? elementToward(array, id) : memberToward(node, id);
      if (next.isEmpty()) {
        return Optional.empty();
      }
      way.add(next.get());
      node = next.get().node();
    }
    return Optional.of(way);
  }

  private Optional<Link> memberToward(Node layout, String id) {
    List<Node> members = childrenOf(layout);
    return IntStream.range(0, members.size())
        .filter(index -> leadsTo(idOf(members.get(index)), id))
        .mapToObj(index -> new Link(members.get(index), index))
        .findFirst();
  }

  private static Optional<Link> elementToward(ArrayNode array, String id) {
    Matcher index =
        Pattern.compile("\\[(0|[1-9][0-9]{0,9})]").matcher(id.substring(idOf(array).length()));
    if (!array.applies()
        || !index.lookingAt()
        || Long.parseLong(index.group(1)) >= Integer.MAX_VALUE) {
      return Optional.empty();
    }
    int wanted = Integer.parseInt(index.group(1));
    return array.has(wanted) || wanted < array.children().size()
        ? Optional.of(new Link(array.children().get(wanted).orRemains(), wanted))
        : Optional.empty();
  }

  private static boolean leadsTo(String start, String id) {
    return id.equals(start) || id.startsWith(start + ".") || id.startsWith(start + "[");
  }
}
