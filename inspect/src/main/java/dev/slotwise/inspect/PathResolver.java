package dev.slotwise.inspect;

import dev.slotwise.inspect.value.Codec;
import dev.slotwise.inspect.value.Codecs;
import dev.slotwise.inspect.value.Numbers;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Escapes;
import dev.slotwise.schema.text.Suggestions;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the node that a typed path names. */
final class PathResolver {
  private PathResolver() {}

  /**
   * Follows a path such as {@code state.cityMap[12][40].landValue}. An enum slot's name with {@code
   * Code} after it gives the stored number, as in the bindings.
   *
   * @throws InspectException if there is no such place
   */
  static Node resolve(LayoutNode root, String typed) {
    String path = typed.strip();
    Node node = root;
    int at = 0;
    while (at < path.length()) {
      int end;
      if (path.charAt(at) == '[') {
        end = path.indexOf(']', at) + 1;
        if (end == 0) {
          throw malformed(path);
        }
        node = element(node, path.substring(at + 1, end - 1));
      } else {
        if (at > 0 && path.charAt(at++) != '.') {
          throw malformed(path);
        }
        end = at;
        while (end < path.length() && ".[".indexOf(path.charAt(end)) < 0) {
          end++;
        }
        if (end == at) {
          throw malformed(path);
        }
        node = slot(node, path.substring(at, end));
      }
      if (node instanceof LayoutNode layout) {
        requireMagic(layout);
      }
      at = end;
    }
    return node;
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

  /** Like the bindings, a path does not enter a layout whose magic is not there. */
  private static void requireMagic(LayoutNode layout) {
    Optional<MagicNode> wrong = MagicSearch.quick(layout);
    if (wrong.isPresent()) {
      throw new InspectException(layout.path() + " does not apply: " + wrong.get().mismatch());
    }
  }

  private static Node element(Node node, String typed) {
    if (!(node instanceof ArrayNode array)) {
      throw new InspectException(nameOf(node) + " is not an array, so it takes no index");
    }
    BigInteger index = Numbers.parse(typed).orElse(BigInteger.valueOf(-1));
    if (index.signum() < 0 || index.compareTo(BigInteger.valueOf(array.length())) >= 0) {
      throw new InspectException(
          array.path() + " has indexes 0 to " + (array.length() - 1) + ", not [" + typed + "]");
    }
    return array.children().get(index.intValue());
  }

  private static Node slot(Node node, String name) {
    if (!(node instanceof LayoutNode layout)) {
      throw new InspectException(
          node instanceof ArrayNode
              ? node.path() + " is an array; give an index first, as in " + node.path() + "[0]"
              : node.path() + " is a single value, with no " + name + " inside it");
    }
    Shape.Field field = layout.shape.fields.get(name);
    if (field != null) {
      return layout.child(name, field);
    }
    for (Slot slot : layout.layout().slots()) {
      if (slot.enumType().isPresent() && slot.codeName().equals(name)) {
        Codec code = Codecs.codeOf(layout.layout(), slot);
        return layout.child(name, new Shape.Field(layout.shape, slot, Optional.of(code)));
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
      for (Slot slot : layout.layout().slots()) {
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
    return node instanceof LayoutNode layout && node.path() instanceof NodePath.Root
        ? layout.layout().name().localName()
        : node.path().toString();
  }

  private static InspectException malformed(String path) {
    return new InspectException(
        Escapes.quoted(path) + " is not a path; one reads like rooms[2].door");
  }
}
