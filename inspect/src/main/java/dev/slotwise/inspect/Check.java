package dev.slotwise.inspect;

import dev.slotwise.inspect.Finding.Subject;
import dev.slotwise.inspect.value.TextCodec;
import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Traits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * Holds bytes to all that their layout says: checksums, ranges, codes, and bytes that are no value.
 *
 * <p>An unknown code, or bytes that are no value, are only a note where the layout expects them: in
 * a slot that returns an {@code Optional}, and in an overlay without a condition.
 */
public final class Check {
  private final Consumer<Finding> findings;
  private final OverlayVisits visits = new OverlayVisits();
  private final Map<QualifiedName, Boolean> canBeWrong = new HashMap<>();

  private Check(Consumer<Finding> findings) {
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

  static void forEachFinding(Node node, Changed changed, Consumer<Finding> action) {
    new Check(action).check(node, changed, false);
  }

  /** {@code doubtful} is whether the node lies in an overlay that need not be meant. */
  private void check(Node node, Changed changed, boolean doubtful) {
    Optional<Absence> absence = node.absence();
    if (absence.isPresent()) {
      if (absence.get().isError()) {
        String text = node.path() + ": " + absence.get().reason();
        findings.accept(new Finding(node, Subject.EXPRESSION, true, text));
      }
      return;
    }
    node.visit(
        layout -> visits.enter(layout, () -> checkLayout(layout, changed, doubtful)),
        array ->
            array.forEachIndexAt(
                changed::nextFrom, index -> check(array.children().get(index), changed, doubtful)),
        value -> checkValue(value, doubtful),
        gap -> {},
        magic -> {});
  }

  private void checkLayout(LayoutNode layout, Changed changed, boolean doubtful) {
    for (Slot slot : layout.shape.members) {
      boolean isGuess = slot.overlay() && slot.traits().when().isEmpty();
      Optional<Changed> inner = changed.within(layout, slot);
      if (inner.isPresent() && canBeWrong(slot)) {
        check(layout.child(slot), inner.get(), doubtful || isGuess);
      }
    }
  }

  private void checkValue(ValueNode node, boolean doubtful) {
    Slot slot = node.slot();
    if (node.codec instanceof TextCodec text) {
      if (!text.isAllText(node.bytes())) {
        report(node, Subject.NO_VALUE, false, "some bytes are no " + node.typeName());
      }
      return;
    }
    Value value = node.get();
    // With a condition, the Optional is there for absence, and does not excuse the bytes.
    boolean isExpected = doubtful || (slot.isOptional() && slot.traits().when().isEmpty());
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

  private boolean canBeWrong(Layout layout) {
    Boolean known = canBeWrong.get(layout.name());
    if (known == null) {
      known = layout.members().stream().anyMatch(this::canBeWrong);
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
    if (slot.isDerived() || traits.when().isPresent() || traits.checksum().isPresent()) {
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
