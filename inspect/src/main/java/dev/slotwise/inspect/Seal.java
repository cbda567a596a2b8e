package dev.slotwise.inspect;

import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Slot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Brings checksums up to date: nested ones first, and each after those that it covers. */
final class Seal {
  private final OverlayVisits visits = new OverlayVisits();
  private final List<Edit.Resealed> resealed = new ArrayList<>();

  private Seal() {}

  /**
   * Updates every checksum that applies.
   *
   * @throws InspectException if one cannot be worked out
   */
  static void all(LayoutNode root) {
    new Seal().update(root, Optional.empty(), Changed.EVERYWHERE, true);
  }

  /**
   * Updates the checksums that an edit has made stale. It leaves one that was wrong before, one
   * that the edit set by itself, and one that cannot be worked out.
   */
  static List<Edit.Resealed> afterEdit(LayoutNode before, LayoutNode after, Changed changed) {
    Seal seal = new Seal();
    seal.update(after, Optional.of(before), changed, false);
    return seal.resealed;
  }

  /** {@code before} is the same node before the edit, unless it did not apply then. */
  private void update(Node node, Optional<Node> before, Changed changed, boolean strict) {
    Optional<Absence> absence = node.absence();
    if (absence.isPresent()) {
      if (strict && absence.get().isError()) {
        throw new InspectException(node.path() + ": " + absence.get().reason());
      }
      return;
    }
    Optional<Node> old = before.filter(Node::applies);
    if (node instanceof ArrayNode array) {
      array.forEachIndexAt(
          changed::nextFrom,
          i ->
              update(
                  array.children().get(i), old.map(it -> it.children().get(i)), changed, strict));
    } else if (node instanceof LayoutNode layout) {
      visits.enter(
          layout, () -> updateLayout(layout, old.map(LayoutNode.class::cast), changed, strict));
    }
  }

  private void updateLayout(
      LayoutNode layout, Optional<LayoutNode> before, Changed changed, boolean strict) {
    Map<ValueNode, Value> due = new LinkedHashMap<>();
    for (Slot slot : layout.shape.sealOrder) {
      ValueNode sum = (ValueNode) layout.child(slot);
      if (before.stream().allMatch(old -> isDue((ValueNode) old.child(slot), sum))) {
        due.put(sum, sum.get());
      }
    }
    for (Slot slot : layout.layout().slots()) {
      if (slot.kind() == Kind.LAYOUT && slot.holdsChecksum()) {
        Node child = layout.child(slot);
        changed
            .within(slot, child)
            .ifPresent(inner -> update(child, before.map(old -> old.child(slot)), inner, strict));
      }
    }
    for (int pass = 0; pass < layout.shape.sealPasses; pass++) {
      for (ValueNode sum : due.keySet()) {
        sum.expected().ifPresent(expected -> store(sum, expected, strict));
      }
    }
    due.forEach(
        (sum, old) -> {
          if (!strict && !sum.get().equals(old)) {
            resealed.add(new Edit.Resealed(sum, old));
          }
        });
  }

  private static boolean isDue(ValueNode before, ValueNode after) {
    return before.matches()
        && before.codec.read(before.bytes()).equals(after.codec.read(after.bytes()));
  }

  private static void store(ValueNode sum, Value expected, boolean strict) {
    if (!(expected instanceof Value.None none)) {
      sum.set(expected);
    } else if (strict) {
      throw new InspectException(sum.path() + ": " + none.reason());
    }
  }
}
