package dev.slotwise.inspect;

import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Slot;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Brings checksums up to date: nested ones first, and each after those that it covers. */
final class Seal {
  private final OverlayVisits visits = new OverlayVisits();
  private final Consumer<Edit.Resealed> resealed;

  /** Whether a checksum that stays wrong is a failure. */
  private final boolean strict;

  private Seal(Consumer<Edit.Resealed> resealed, boolean strict) {
    this.resealed = resealed;
    this.strict = strict;
  }

  /**
   * Updates every checksum that applies.
   *
   * @throws InspectException if one cannot be worked out, or cannot be made to match
   */
  static void all(LayoutNode root) {
    new Seal(updated -> {}, true).update(root, Optional.empty(), Changed.EVERYWHERE);
  }

  /**
   * Updates the checksums that an edit has made stale. It leaves one that was wrong before, one
   * that the edit set by itself, and one that cannot be worked out.
   */
  static void afterEdit(
      LayoutNode before, LayoutNode after, Changed changed, Consumer<Edit.Resealed> resealed) {
    new Seal(resealed, false).update(after, Optional.of(before), changed);
  }

  /** {@code before} is the same node before the edit, unless it did not apply then. */
  private void update(Node node, Optional<Node> before, Changed changed) {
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
          i -> update(array.children().get(i), old.map(it -> it.children().get(i)), changed));
    } else if (node instanceof LayoutNode layout) {
      visits.enter(layout, () -> updateLayout(layout, old.map(LayoutNode.class::cast), changed));
    }
  }

  private void updateLayout(LayoutNode layout, Optional<LayoutNode> before, Changed changed) {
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
            .within(layout, slot)
            .ifPresent(inner -> update(child, before.map(old -> old.child(slot)), inner));
      }
    }
    for (int pass = 0; pass < layout.shape.sealPasses; pass++) {
      for (ValueNode sum : due.keySet()) {
        sum.expected().ifPresent(expected -> store(sum, expected));
      }
    }
    due.forEach(
        (sum, old) -> {
          if (!sum.get().equals(old)) {
            resealed.accept(new Edit.Resealed(sum, old));
          }
        });
    if (strict) {
      Check.forEachFinding(layout, Seal::refuseWrongChecksum);
    }
  }

  private static void refuseWrongChecksum(Finding finding) {
    if (finding.subject() == Finding.Subject.CHECKSUM) {
      throw new InspectException(
          finding.node().path()
              + " cannot be made to match: a checksum that it depends on depends on it too");
    }
  }

  private static boolean isDue(ValueNode before, ValueNode after) {
    return before.codec.read(before.bytes()).equals(after.codec.read(after.bytes()))
        && before.matches();
  }

  private void store(ValueNode sum, Value expected) {
    if (!(expected instanceof Value.None none)) {
      sum.set(expected);
    } else if (strict) {
      throw new InspectException(sum.path() + ": " + none.reason());
    }
  }
}
