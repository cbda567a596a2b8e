package dev.slotwise.inspect;

import dev.slotwise.inspect.value.Numbers;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Suggestions;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Checks the names and indexes of a typed path against the layout alone. That tells a wrong path at
 * once, before anything is printed or set, even where the file has no element to try it on.
 */
final class PathNames {
  private NodePath path = new NodePath.Root();
  private Shape shape;

  /** The member that the path has come to; none at the root. */
  private Optional<Slot> member = Optional.empty();

  private int indexed;

  PathNames(Shape root) {
    this.shape = root;
    Records.memberOf(root).ifPresent(this::enter);
  }

  /** Takes the next step, and returns the member that it names. */
  Slot name(String name) {
    if (indexesLeft() > 0) {
      throw new InspectException(
          subject() + " is an array; give an index first, as in " + path + "[0]");
    }
    if (member.filter(slot -> slot.kind() != Kind.LAYOUT).isPresent()) {
      throw new InspectException(path + " is a single value, with no " + name + " inside it");
    }
    Slot found =
        shape
            .member(name)
            .or(() -> shape.storedAs(name).map(Slot::asStored))
            .orElseThrow(() -> unknown(name));
    path = path.slot(name);
    enter(found);
    return found;
  }

  /** Takes the next step, and returns its index. */
  int index(String typed) {
    if (indexesLeft() == 0) {
      throw new InspectException(subject() + " is not an array, so it takes no index");
    }
    Slot array = member.orElseThrow();
    int length = array.isList() ? Integer.MAX_VALUE : array.dimensions().get(indexed).count();
    BigInteger index = Numbers.parse(typed).orElse(BigInteger.valueOf(-1));
    if (index.signum() < 0 || index.compareTo(BigInteger.valueOf(length)) >= 0) {
      throw new InspectException(
          subject()
              + " has indexes "
              + (array.isList() ? "from 0" : "0 to " + (length - 1))
              + ", not ["
              + typed
              + "]");
    }
    path = path.element(index.intValue());
    indexed++;
    return index.intValue();
  }

  private void enter(Slot slot) {
    member = Optional.of(slot);
    indexed = 0;
    shape = slot.kind() == Kind.LAYOUT ? shape.nestedIn(slot) : shape;
  }

  private int indexesLeft() {
    return member.map(PathNames::indexesOf).orElse(0) - indexed;
  }

  private static int indexesOf(Slot slot) {
    return slot.isList() ? 1 : slot.dimensions().size();
  }

  private InspectException unknown(String name) {
    String hint = nearest(name).map(found -> "; did you mean " + found + "?").orElse("");
    return new InspectException(
        subject() + " has no slot " + name + " (Slotwise does not run default methods)" + hint);
  }

  /**
   * Finds the member with the most similar name. It searches nested layouts too, shallowest first,
   * since the user may have left out the start of the path.
   */
  private Optional<NodePath> nearest(String typed) {
    record Place(Layout layout, NodePath path) {}
    Optional<NodePath> nearest = Optional.empty();
    int least = Integer.MAX_VALUE;
    Set<QualifiedName> seen = new HashSet<>();
    Deque<Place> queue = new ArrayDeque<>(List.of(new Place(shape.layout, path)));
    while (!queue.isEmpty()) {
      Place place = queue.remove();
      for (Slot slot : place.layout().members()) {
        NodePath inner = place.path().slot(slot.name());
        int distance = Suggestions.distance(typed, slot.name());
        if (distance < least) {
          least = distance;
          nearest = Optional.of(inner);
        }
        if (slot.kind() == Kind.LAYOUT && slot.isStored() && seen.add(slot.layout().name())) {
          for (int i = 0; i < indexesOf(slot); i++) {
            inner = inner.element(0);
          }
          queue.add(new Place(slot.layout(), inner));
        }
      }
    }
    return nearest;
  }

  private String subject() {
    if (path instanceof NodePath.Root) {
      return member.isPresent() ? "the file" : shape.layout.name().localName();
    }
    return path.toString();
  }
}
