package dev.slotwise.inspect;

import dev.slotwise.schema.Limits;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Escapes;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the nodes that a typed path names. */
final class PathResolver {
  static final String EVERY = "[*]";

  /** An index, or a name: at the start of the path, or else after a dot. */
  private static final Pattern STEP = Pattern.compile("\\[[^\\]]*]|(?:(?<!.)|(?<=.)\\.)[^.\\[]+");

  /** A member, an element, or with neither every element. */
  private record Step(Optional<Slot> member, OptionalInt index) {
    boolean isEvery() {
      return member.isEmpty() && index.isEmpty();
    }

    /** Returns the nodes that it leads to. The way ends at a node that does not apply. */
    List<Node> from(Node node) {
      if (!node.applies()) {
        return List.of(node);
      }
      if (member.isPresent()) {
        return List.of(((LayoutNode) node).child(member.get()));
      }
      ArrayNode array = (ArrayNode) node;
      if (index.isEmpty()) {
        return array.children();
      }
      return array.has(index.getAsInt())
          ? List.of(array.element(index.getAsInt()))
          : array
              .damage()
              .map(
                  missing ->
                      List.of(index.getAsInt() == array.length() ? missing.orRemains() : missing))
              .orElse(List.of());
    }
  }

  /** Where the steps up to the first {@code [*]} have led. */
  private final Node top;

  private final List<Step> steps;

  private PathResolver(Node top, List<Step> steps) {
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
    List<Step> steps = stepsOf(typed.strip(), new PathNames(root.shape));
    Optional<Slot> records = Records.memberOf(root.shape);
    Node top = records.isPresent() ? requireApplying(root.child(records.get())) : root;
    int taken = 0;
    for (; taken < steps.size() && !steps.get(taken).isEvery(); taken++) {
      List<Node> next = steps.get(taken).from(top);
      if (next.isEmpty()) {
        int length = ((ArrayNode) top).length();
        throw new InspectException(
            nameOf(top)
                + (length == 0
                    ? " has no elements"
                    : " has indexes 0 to "
                        + (length - 1)
                        + ", not ["
                        + steps.get(taken).index().orElseThrow()
                        + "]"));
      }
      top = requireApplying(next.get(0));
    }
    return new PathResolver(top, steps.subList(taken, steps.size()));
  }

  private static List<Step> stepsOf(String path, PathNames names) {
    List<String> words = new ArrayList<>();
    Matcher step = STEP.matcher(path).useTransparentBounds(true);
    for (int at = 0; at < path.length(); at = step.end()) {
      if (!step.region(at, path.length()).lookingAt()) {
        throw new InspectException(
            Escapes.quoted(path) + " is not a path; one reads like rooms[2].door");
      }
      words.add(step.group().replaceFirst("^\\.", ""));
    }
    List<Step> steps = new ArrayList<>();
    for (String word : words) {
      if (word.startsWith("[")) {
        int index = names.index(word.equals(EVERY) ? "0" : word.substring(1, word.length() - 1));
        steps.add(
            new Step(
                Optional.empty(),
                word.equals(EVERY) ? OptionalInt.empty() : OptionalInt.of(index)));
      } else {
        steps.add(new Step(Optional.of(names.name(word)), OptionalInt.empty()));
      }
    }
    return steps;
  }

  /**
   * Returns the nodes, lazily. Beyond a {@code [*]}, a node that does not apply is no error: the
   * way ends there, and that node is given. A list that is too short for an index gives none.
   */
  Stream<Node> nodes() {
    Walk walk = new Walk(top);
    Stream<Node> nodes = Stream.of(top);
    for (Step next : steps) {
      nodes = nodes.<Node>mapMulti((node, found) -> next.from(node).forEach(found)).map(walk::pass);
    }
    return nodes;
  }

  /** Walks the same path in two documents. It ends early where just one of them has a node. */
  void forEachPair(PathResolver other, BiConsumer<Node, Node> action) {
    forEachPair(top, other.top, 0, action);
  }

  private void forEachPair(Node one, Node other, int taken, BiConsumer<Node, Node> action) {
    if (taken == steps.size() || !one.applies() || !other.applies()) {
      action.accept(one, other);
      return;
    }
    Iterator<Node> counterparts = steps.get(taken).from(other).iterator();
    for (Node next : steps.get(taken).from(one)) {
      if (counterparts.hasNext()) {
        forEachPair(next, counterparts.next(), taken + 1, action);
      }
    }
  }

  static ValueNode requireValue(Node node) {
    if (node instanceof ValueNode value) {
      return value;
    }
    throw new InspectException(
        nameOf(node)
            + " is not a single value"
            + firstValueIn(node, Limits.DEPTH + Limits.DIMENSIONS)
                .map(inner -> "; give one such as " + inner.path())
                .orElse(""));
  }

  private static Optional<Node> firstValueIn(Node node, int levels) {
    if (node instanceof ValueNode || levels == 0) {
      return Optional.of(node).filter(ValueNode.class::isInstance);
    }
    // Only the first child that is there is entered, since parts may branch without end.
    List<Node> children =
        node.children().stream()
            .limit(8)
            .filter(
                child ->
                    child instanceof ValueNode
                        || child instanceof LayoutNode
                        || child instanceof ArrayNode)
            .toList();
    return children.stream()
        .limit(1)
        .flatMap(child -> firstValueIn(child, levels - 1).stream())
        .findFirst()
        .or(() -> children.stream().filter(ValueNode.class::isInstance).findFirst());
  }

  /** Like the bindings, a path does not enter what is absent, or a layout without its magic. */
  private static Node requireApplying(Node node) {
    node.requireApplying();
    Optional<MagicNode> wrong =
        node instanceof LayoutNode ? MagicSearch.quick(node) : Optional.empty();
    if (wrong.isPresent()) {
      throw new InspectException(node.path() + " does not apply: " + wrong.get().mismatch());
    }
    return node;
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
