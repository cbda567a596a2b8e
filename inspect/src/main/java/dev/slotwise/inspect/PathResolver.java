package dev.slotwise.inspect;

import dev.slotwise.inspect.value.Numbers;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Escapes;
import dev.slotwise.schema.text.Suggestions;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the nodes that a typed path names. */
final class PathResolver {
  static final String EVERY = "[*]";

  /** An index, or a name: at the start of the path, or else after a dot. */
  private static final Pattern STEP = Pattern.compile("\\[[^\\]]*]|(?:(?<!.)|(?<=.)\\.)[^.\\[]+");

  private final Node top;
  private final List<String> steps;

  private PathResolver(Node top, List<String> steps) {
    this.top = top;
    this.steps = steps;
  }

  /**
   * Checks a path such as {@code state.cityMap[12][40].landValue}. As in the bindings, {@code
   * monthCode} and {@code moneyRaw} give what is stored for {@code month} and {@code money}.
   *
   * @throws InspectException if there is no such place
   */
  static PathResolver of(LayoutNode root, String typed) {
    String path = typed.strip();
    List<String> steps = new ArrayList<>();
    Matcher step = STEP.matcher(path).useTransparentBounds(true);
    for (int at = 0; at < path.length(); at = step.end()) {
      if (!step.region(at, path.length()).lookingAt()) {
        throw new InspectException(
            Escapes.quoted(path) + " is not a path; one reads like rooms[2].door");
      }
      steps.add(step.group().replaceFirst("^\\.", ""));
    }
    Node top = Records.topOf(root);
    // The first element tells a wrong path at once, before anything is printed or set.
    Node first = top;
    boolean several = false;
    for (String next : steps) {
      several |= next.equals(EVERY);
      first = step(first, next.equals(EVERY) ? "[0]" : next);
      if (!several) {
        requireApplying(first);
      }
    }
    return new PathResolver(top, steps);
  }

  /**
   * Returns the nodes, lazily. Beyond a {@code [*]}, a node that does not apply is no error: the
   * way ends there, and that node is given.
   */
  Stream<Node> nodes() {
    Stream<Node> nodes = Stream.of(top);
    for (String next : steps) {
      nodes = nodes.mapMulti((node, found) -> follow(node, next).forEach(found));
    }
    return nodes;
  }

  /** Walks the same path in two documents, wherever it applies in both. */
  void forEachPair(PathResolver other, BiConsumer<Node, Node> action) {
    forEachPair(top, other.top, 0, action);
  }

  private void forEachPair(Node one, Node other, int taken, BiConsumer<Node, Node> action) {
    if (!one.applies() || !other.applies()) {
      return;
    }
    if (taken == steps.size()) {
      action.accept(one, other);
      return;
    }
    Iterator<Node> counterparts = follow(other, steps.get(taken)).iterator();
    for (Node next : follow(one, steps.get(taken))) {
      forEachPair(next, counterparts.next(), taken + 1, action);
    }
  }

  private static List<Node> follow(Node node, String step) {
    if (!node.applies()) {
      return List.of(node);
    }
    return step.equals(EVERY) ? node.children() : List.of(step(node, step));
  }

  private static Node step(Node node, String step) {
    return step.startsWith("[")
        ? element(node, step.substring(1, step.length() - 1))
        : slot(node, step);
  }

  static ValueNode requireValue(Node node) {
    if (node instanceof ValueNode value) {
      return value;
    }
    throw new InspectException(
        nameOf(node)
            + " is not a single value"
            + firstValueIn(node).map(inner -> "; give one such as " + inner.path()).orElse(""));
  }

  private static Optional<Node> firstValueIn(Node node) {
    return node instanceof ValueNode
        ? Optional.of(node)
        : node.children().stream()
            .limit(8)
            .flatMap(child -> firstValueIn(child).stream())
            .findFirst();
  }

  /** Like the bindings, a path does not enter what is absent, or a layout without its magic. */
  private static void requireApplying(Node node) {
    node.requireApplying();
    Optional<MagicNode> wrong =
        node instanceof LayoutNode ? MagicSearch.quick(node) : Optional.empty();
    if (wrong.isPresent()) {
      throw new InspectException(node.path() + " does not apply: " + wrong.get().mismatch());
    }
  }

  private static Node element(Node node, String typed) {
    if (!(node instanceof ArrayNode array)) {
      throw new InspectException(nameOf(node) + " is not an array, so it takes no index");
    }
    BigInteger index = Numbers.parse(typed).orElse(BigInteger.valueOf(-1));
    if (index.signum() < 0 || index.compareTo(BigInteger.valueOf(array.length())) >= 0) {
      throw new InspectException(
          nameOf(array) + " has indexes 0 to " + (array.length() - 1) + ", not [" + typed + "]");
    }
    return array.children().get(index.intValue());
  }

  private static Node slot(Node node, String name) {
    if (!(node instanceof LayoutNode layout)) {
      throw new InspectException(
          node instanceof ArrayNode
              ? nameOf(node) + " is an array; give an index first, as in " + node.path() + "[0]"
              : node.path() + " is a single value, with no " + name + " inside it");
    }
    Optional<Slot> member = layout.shape.member(name);
    if (member.isPresent()) {
      return layout.child(member.get());
    }
    for (Slot slot : layout.layout().slots()) {
      if (slot.storedName().equals(Optional.of(name))) {
        Shape.Field stored = Shape.Field.of(layout.layout(), slot.asStored());
        return new Member(layout, stored, 0, 0).node(layout.path().slot(name));
      }
    }
    String hint = nearest(layout, name).map(path -> "; did you mean " + path + "?").orElse("");
    throw new InspectException(
        nameOf(layout)
            + " has no slot "
            + name
            + " (Slotwise does not run default methods)"
            + hint);
  }

  /**
   * Finds the slot with the most similar name. It searches nested layouts too, shallowest first,
   * since the user may have left out the start of the path.
   */
  private static Optional<NodePath> nearest(LayoutNode start, String typed) {
    Optional<NodePath> nearest = Optional.empty();
    int least = Integer.MAX_VALUE;
    Set<Shape> seen = new HashSet<>();
    Deque<LayoutNode> queue = new ArrayDeque<>(List.of(start));
    while (!queue.isEmpty()) {
      LayoutNode layout = queue.remove();
      for (Slot slot : layout.layout().members()) {
        Node node = layout.child(slot);
        int distance = Suggestions.distance(typed, slot.name());
        if (distance < least) {
          least = distance;
          nearest = Optional.of(node.path());
        }
        Node first = node instanceof ArrayNode array ? array.firstElement() : node;
        if (first instanceof LayoutNode nested && seen.add(nested.shape)) {
          queue.add(nested);
        }
      }
    }
    return nearest;
  }

  private static String nameOf(Node node) {
    if (node instanceof ArrayNode && node.path().toString().isEmpty()) {
      return "the file";
    }
    return node instanceof LayoutNode layout && node.path() instanceof NodePath.Root
        ? layout.layout().name().localName()
        : node.path().toString();
  }
}
