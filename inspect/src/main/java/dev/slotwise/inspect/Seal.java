package dev.slotwise.inspect;

import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.SealOrder;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;

/** Brings checksums up to date: nested ones first, and each after those that it covers. */
final class Seal {
  /** Whether a checksum that stays wrong is a failure. */
  private final boolean strict;

  /**
   * In a file with parts any checksum may cover any other, so it is sealed until nothing changes.
   */
  private final boolean inRounds;

  private final Consumer<Edit.Resealed> resealed;

  /** The checksums that earlier rounds of an edit have changed, by path. */
  private final Map<String, Edit.Resealed> updated = new LinkedHashMap<>();

  private Walk walk;

  private Seal(Document document, Consumer<Edit.Resealed> resealed, boolean strict) {
    this.resealed = resealed;
    this.strict = strict;
    this.inRounds = document.root().hasParts();
    this.walk = new Walk(document.root());
  }

  /**
   * Updates every checksum that applies.
   *
   * @throws InspectException if one cannot be worked out, or cannot be made to match
   */
  static void all(Document document) {
    new Seal(document, updated -> {}, true).settle(document, root -> Changed.EVERYWHERE);
  }

  /**
   * Updates the checksums that an edit has made stale. It leaves one that was wrong before, one
   * that the edit set by itself, and one that cannot be worked out.
   */
  static void afterEdit(
      Document before,
      Document after,
      LongUnaryOperator nextChange,
      Consumer<Edit.Resealed> resealed) {
    Seal seal = new Seal(after, resealed, false);
    seal.settle(after, root -> Changed.between(root, before.root(), nextChange));
    seal.updated.values().stream()
        .filter(sum -> !sum.node().get().equals(sum.before()))
        .forEach(resealed);
  }

  private void settle(Document document, Function<LayoutNode, Changed> changes) {
    for (int round = 0; round < SealOrder.MOST_ROUNDS; round++) {
      LayoutNode root = document.root();
      long writes = root.source.writes;
      walk = new Walk(root);
      update(root, changes.apply(root));
      if (!inRounds || root.source.writes == writes) {
        return;
      }
    }
    if (strict) {
      Check.forEachFinding(document.root(), Seal::refuseWrongChecksum);
      throw new InspectException(
          "the checksums still change each other after " + SealOrder.MOST_ROUNDS + " rounds");
    }
  }

  private void update(Node node, Changed changed) {
    if (!isThere(node)) {
      return;
    }
    if (node instanceof ArrayNode array) {
      walk.enter(
          array,
          () -> {
            changed.forElements(array, this::update);
            // Even in an overlay, a break may hide elements whose checksums would stay wrong.
            array.damage().filter(broken -> strict).ifPresent(Seal::refuse);
          });
    } else if (node instanceof LayoutNode layout && layout.shape.reachesChecksum()) {
      walk.enter(layout, () -> updateLayout(layout, changed));
    }
  }

  private boolean isThere(Node node) {
    Optional<Absence> absence = node.absence();
    if (strict && absence.filter(Absence::isError).isPresent()) {
      refuse(node);
    }
    return absence.isEmpty();
  }

  private static void refuse(Node missing) {
    throw new InspectException(missing.path() + ": " + missing.absence().orElseThrow().reason());
  }

  private void updateLayout(LayoutNode layout, Changed changed) {
    Map<ValueNode, Value> due = new LinkedHashMap<>();
    findDue(layout, changed, due);
    for (Slot slot : layout.shape.members) {
      if (slot.kind() == Kind.LAYOUT
          && slot.isStored()
          && layout.shape.nestedIn(slot).reachesChecksum()) {
        changed.forMember(layout, slot, this::update);
      }
    }
    for (int pass = 0; pass < layout.shape.sealPasses; pass++) {
      for (ValueNode sum : due.keySet()) {
        sum.expected().ifPresent(expected -> store(sum, expected));
      }
    }
    due.forEach(this::report);
    if (strict && !inRounds) {
      Check.forEachFinding(layout, Seal::refuseWrongChecksum);
    }
  }

  private void findDue(LayoutNode layout, Changed changed, Map<ValueNode, Value> due) {
    for (Slot slot : layout.shape.sealOrder) {
      changed.forMember(
          layout,
          slot,
          (node, inner) -> {
            boolean isLeftOut =
                node.isPart()
                    && !node.applies()
                    && (Checksums.isWaived(layout, slot) || !isThere(node));
            if (!isLeftOut && node instanceof ValueNode sum && (strict || isDue(sum, inner))) {
              due.put(sum, sum.get());
            }
          });
    }
  }

  /**
   * An edit that moves parts makes other bytes pass for checksums, and those must not be written
   * over. So with parts, only one that was there before and has not moved is due.
   */
  private boolean isDue(ValueNode sum, Changed changed) {
    if (changed.counterpart().isEmpty()) {
      return !inRounds;
    }
    ValueNode before = (ValueNode) changed.counterpart().get();
    return (!updated.isEmpty() && updated.containsKey(sum.path().toString()))
        || (before.offset() == sum.offset()
            && changed.affects(sum)
            && before.codec.read(before.bytes()).equals(sum.codec.read(sum.bytes()))
            && before.matches());
  }

  private void report(ValueNode sum, Value before) {
    if (strict || sum.get().equals(before)) {
      return;
    }
    if (inRounds) {
      updated.putIfAbsent(sum.path().toString(), new Edit.Resealed(sum, before));
    } else {
      resealed.accept(new Edit.Resealed(sum, before));
    }
  }

  private static void refuseWrongChecksum(Finding finding) {
    if (finding.subject() == Finding.Subject.CHECKSUM) {
      throw new InspectException(
          finding.node().path()
              + " cannot be made to match: a checksum that it depends on depends on it too");
    }
  }

  private void store(ValueNode sum, Value expected) {
    if (!(expected instanceof Value.None none)) {
      sum.set(expected);
    } else if (strict) {
      throw new InspectException(sum.path() + ": " + none.reason());
    }
  }
}
