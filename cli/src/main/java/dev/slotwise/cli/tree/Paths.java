package dev.slotwise.cli.tree;

import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.Escapes;
import dev.slotwise.cli.terminal.Suggestions;
import dev.slotwise.cli.value.Numbers;
import dev.slotwise.cli.value.Scalars;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Finds the node that a typed path names. */
public final class Paths {
  private Paths() {}

  /**
   * Follows a path such as {@code state.cityMap[12][40].landValue}. An enum slot's name with {@code
   * Code} after it gives the stored number, as in the bindings.
   *
   * @param onTheWay sees every layout that the path passes through
   * @throws BadInputException if there is no such place
   */
  public static Node resolve(Struct root, String typed, Consumer<Struct> onTheWay) {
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
      if (node instanceof Struct struct) {
        onTheWay.accept(struct);
      }
      at = end;
    }
    return node;
  }

  public static Node resolve(Struct root, String typed) {
    return resolve(root, typed, struct -> {});
  }

  private static Node element(Node node, String typed) {
    if (!(node instanceof Elements array)) {
      throw new BadInputException(nameOf(node) + " is not an array, so it takes no index");
    }
    return Numbers.parse(typed)
        .filter(
            index -> index.signum() >= 0 && index.compareTo(BigInteger.valueOf(array.length())) < 0)
        .map(index -> array.children().get(index.intValue()))
        .orElseThrow(
            () ->
                new BadInputException(
                    array.path()
                        + " has indexes 0 to "
                        + (array.length() - 1)
                        + ", not ["
                        + typed
                        + "]"));
  }

  private static Node slot(Node node, String name) {
    if (!(node instanceof Struct struct)) {
      throw new BadInputException(
          node instanceof Elements
              ? node.path() + " is an array; give an index first, as in " + node.path() + "[0]"
              : node.path() + " is a single value, with no " + name + " inside it");
    }
    for (Field field : struct.shape().fields()) {
      if (field.slot().name().equals(name)) {
        return struct.child(field);
      }
    }
    for (Field field : struct.shape().fields()) {
      if (field.slot().enumType().isPresent()
          && field.slot().names().code().getter().equals(name)) {
        Field code =
            new Field(
                struct.shape(),
                field.slot(),
                Optional.of(Scalars.codeOf(struct.layout(), field.slot())));
        return code.node(
            struct.path().slot(name), struct.offset() + field.slot().span().offset(), 0);
      }
    }
    throw new BadInputException(
        nameOf(struct)
            + " has no slot "
            + name
            + " (the command does not run default methods)"
            + nearest(struct, name).map(path -> "; did you mean " + path + "?").orElse(""));
  }

  /** Looks in nested layouts too, shallowest first, for a name whose start was left out. */
  private static Optional<SlotPath> nearest(Struct start, String typed) {
    Optional<SlotPath> nearest = Optional.empty();
    int least = Integer.MAX_VALUE;
    Set<Shape> seen = new HashSet<>();
    Deque<Struct> queue = new ArrayDeque<>(List.of(start));
    while (!queue.isEmpty()) {
      Struct struct = queue.remove();
      for (Field field : struct.shape().fields()) {
        Node node = struct.child(field);
        int distance = Suggestions.distance(typed, field.slot().name());
        if (distance < least) {
          least = distance;
          nearest = Optional.of(node.path());
        }
        while (node instanceof Elements array) {
          node = array.children().get(0);
        }
        if (node instanceof Struct nested && seen.add(nested.shape())) {
          queue.add(nested);
        }
      }
    }
    return nearest;
  }

  private static String nameOf(Node node) {
    return node instanceof Struct struct && node.path() instanceof SlotPath.Root
        ? struct.layout().name().localName()
        : node.path().toString();
  }

  private static BadInputException malformed(String path) {
    return new BadInputException(
        Escapes.quoted(path) + " is not a path; one reads like rooms[2].door");
  }
}
