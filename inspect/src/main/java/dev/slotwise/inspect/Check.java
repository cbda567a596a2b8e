package dev.slotwise.inspect;

import dev.slotwise.inspect.Finding.Subject;
import dev.slotwise.inspect.value.TextCodec;
import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Traits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * Holds bytes to all that their layout says: parts, checksums, ranges, codes, and bytes that are no
 * value.
 *
 * <p>An unknown code, or bytes that are no value, are only a note where the layout expects them: in
 * a slot that returns an {@code Optional}, and in an overlay without a condition.
 */
public final class Check {
  private final Consumer<Finding> findings;
  private final Walk walk;
  private final Map<QualifiedName, Boolean> canBeWrong = new HashMap<>();

  private Check(Node any, Consumer<Finding> findings) {
    this.walk = new Walk(any);
    this.findings = findings;
  }

  /** Returns the findings within a node, in file order. */
  public static List<Finding> of(Node node) {
    List<Finding> findings = new ArrayList<>();
    forEachFinding(node, findings::add);
    return findings;
  }

  /** Hands over each finding as it is made, since there may be more than the heap can hold. */
  public static void forEachFinding(Node node, Consumer<Finding> action) {
    forEachFinding(node, Changed.EVERYWHERE, action);
  }

  /** Does the same for all that a path names, which may hold {@code [*]}. */
  public static void forEachFinding(Document document, String path, Consumer<Finding> action) {
    Check check = new Check(document.root(), action);
    document.nodes(path).forEach(node -> check.check(node, Changed.EVERYWHERE, false));
  }

  static void forEachFinding(Node node, Changed changed, Consumer<Finding> action) {
    new Check(node, action).check(node, changed, false);
  }

  /** {@code doubtful} is whether the node lies in an overlay that need not be meant. */
  private void check(Node node, Changed changed, boolean doubtful) {
    Optional<Absence> absence = node.absence();
    if (absence.isPresent()) {
      if (absence.get().isError()) {
        String text = node.path().brief() + ": " + absence.get().reason();
        findings.accept(
            new Finding(
                node, node instanceof MissingNode ? Subject.PART : Subject.EXPRESSION, true, text));
      }
      return;
    }
    if (node instanceof ValueNode value && !canBeWrong(value.slot())) {
      return;
    }
    Walk.Arrival arrival =
        walk.enter(
            node,
            () ->
                node.visit(
                    layout -> checkLayout(layout, changed, doubtful),
                    array -> checkArray(array, changed, doubtful),
                    value -> checkValue(value, changed, doubtful),
                    gap -> {},
                    magic -> {}));
    if (arrival == Walk.Arrival.CIRCLE) {
      String text =
          node.path().brief()
              + ": it leads in a circle, back to offset "
              + node.offset()
              + ", which holds it";
      findings.accept(new Finding(node, Subject.CIRCLE, true, text));
    }
  }

  private void checkLayout(LayoutNode layout, Changed changed, boolean doubtful) {
    // One part that does not fit takes all that follow it along, and is worth one finding.
    Set<String> damage = new HashSet<>();
    for (Slot slot : layout.shape.members) {
      boolean isGuess = slot.overlay() && slot.traits().when().isEmpty();
      if (slot.isPart()
          || (!slot.isGiven()
              && (mayBeAbsent(slot) || canBeWrong(slot) || needsOrder(layout, slot)))) {
        changed.forMember(
            layout,
            slot,
            (child, inner) -> {
              if (damageOf(child).map(damage::add).orElse(true)) {
                check(child, inner, doubtful || isGuess);
              }
            });
      }
    }
  }

  private static Optional<String> damageOf(Node node) {
    return node instanceof MissingNode missing ? missing.damage() : Optional.empty();
  }

  private static boolean needsOrder(LayoutNode layout, Slot slot) {
    return layout.shape.bigEndianWhen.isPresent()
        && slot.takesLayoutOrder()
        && layout.layout().order().isEmpty();
  }

  private void checkArray(ArrayNode array, Changed changed, boolean doubtful) {
    Slot slot = array.slot();
    boolean opensEach = slot.isList() && slot.kind() == Kind.LAYOUT && slot.layout().holdsMagic();
    if (opensEach || canBeWrong(slot)) {
      changed.forElements(array, (element, inner) -> check(element, inner, doubtful));
    } else if (array.has(0)) {
      // Whatever else keeps an element from being read, such as its depth, holds for all alike.
      check(array.element(0), Changed.EVERYWHERE, doubtful);
    }
    // An element whose head could be read has told of its damage by itself.
    array
        .damage()
        .filter(missing -> missing.orRemains() instanceof MissingNode)
        .ifPresent(missing -> check(missing, Changed.EVERYWHERE, doubtful));
  }

  private void checkValue(ValueNode node, Changed changed, boolean doubtful) {
    Slot slot = node.slot();
    if (slot.traits().checksum().isPresent() && !changed.affects(node)) {
      return;
    }
    if (node.codec instanceof TextCodec text) {
      if (!text.isAllText(node.bytes())) {
        report(node, Subject.NO_VALUE, false, "some bytes are no " + node.typeName());
      }
      return;
    }
    Value value = node.get();
    // With a condition, the Optional is there for absence, and does not excuse the bytes.
    boolean isExpected =
        doubtful || (slot.isOptional() && (slot.isList() || slot.traits().when().isEmpty()));
    if (!node.matches()) {
      Value expected = node.expected().orElseThrow();
      String why =
          expected instanceof Value.None none
              ? none.reason()
              : "it should be " + node.display(expected);
      report(node, Subject.CHECKSUM, true, "wrong checksum; " + why);
    } else if (value instanceof Value.None none) {
      String text = node.path() + ": " + none.reason();
      Subject subject = slot.isDerived() ? Subject.EXPRESSION : Subject.NO_VALUE;
      findings.accept(new Finding(node, subject, !isExpected, text));
    } else if (value instanceof Value.Code code && code.constant().isEmpty()) {
      boolean isError = !doubtful && !slot.isOptional();
      report(
          node,
          Subject.UNKNOWN_CODE,
          isError,
          "no constant of " + node.typeName() + " has this code");
    } else {
      node.rangeFault().ifPresent(fault -> report(node, Subject.RANGE, true, fault));
    }
  }

  private void report(ValueNode node, Subject subject, boolean isError, String fault) {
    String text = node.path() + " = " + node.display() + ": " + fault;
    findings.accept(new Finding(node, subject, isError, text));
  }

  private static boolean mayBeAbsent(Slot slot) {
    return slot.traits().when().isPresent();
  }

  private boolean canBeWrong(Layout layout) {
    Boolean known = canBeWrong.get(layout.name());
    if (known == null) {
      known =
          layout.hasParts()
              || layout.bigEndianWhen().isPresent()
              || layout.members().stream().anyMatch(slot -> mayBeAbsent(slot) || canBeWrong(slot));
      canBeWrong.put(layout.name(), known);
    }
    return known;
  }

  /**
   * Returns false for a slot that no bytes can make wrong, so that a large plain array costs
   * nothing.
   */
  private boolean canBeWrong(Slot slot) {
    Traits traits = slot.traits();
    if (slot.isDerived() || traits.checksum().isPresent()) {
      return true;
    }
    return switch (slot.kind()) {
      case INTEGER, FLOAT, SCALED ->
          traits.range().isPresent() || traits.encoding().filter(Encoding::hasDigits).isPresent();
      case ENUM, TIME, DOS_TIME, TEXT -> true;
      case BOOLEAN, FLAGS, UUID, BYTES -> false;
      case LAYOUT -> canBeWrong(slot.layout());
    };
  }
}
