package dev.slotwise.benchmarks.generator;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A slot, with the way to it from the root. Inside an array's loops the indexes are {@code i0},
 * {@code i1} and so on.
 */
record Place(Layout owner, List<Slot> path) {
  /** Returns the slots that count in a layout's total: an overlay would only read bytes again. */
  static List<Place> within(Layout layout, List<Slot> path) {
    return layout.slots().stream()
        .filter(slot -> !slot.overlay())
        .map(slot -> new Place(layout, Stream.concat(path.stream(), Stream.of(slot)).toList()))
        .toList();
  }

  Slot slot() {
    return path.get(path.size() - 1);
  }

  Layout nested() {
    return slot().layout();
  }

  boolean isSigned() {
    return slot().width().signed();
  }

  List<String> indexes() {
    return IntStream.range(0, slot().dimensions().size()).mapToObj(d -> "i" + d).toList();
  }

  /** Returns an expression for the element's place in file order. */
  String flatIndex() {
    String flat = "i0";
    for (int d = 1; d < slot().dimensions().size(); d++) {
      flat = "(" + flat + " * " + slot().dimensions().get(d).count() + " + i" + d + ")";
    }
    return flat;
  }

  /** Returns an expression for the element's offset, where its layout lies at {@code at}. */
  String offset() {
    return "at + "
        + slot().span().offset()
        + (slot().isArray() ? " + " + flatIndex() + " * " + slot().elementSize() : "");
  }

  /** Returns a signed load of the element's width as the number that it stands for. */
  String withSign(String load) {
    return isSigned()
        ? load
        : "("
            + load
            + " & 0x"
            + "FF".repeat(slot().elementSize())
            + (slot().elementSize() < Integer.BYTES ? ")" : "L)");
  }
}
