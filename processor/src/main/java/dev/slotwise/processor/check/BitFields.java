package dev.slotwise.processor.check;

import dev.slotwise.processor.problem.ErrorCode;
import dev.slotwise.processor.problem.Mark;
import dev.slotwise.processor.problem.Phrases;
import dev.slotwise.processor.problem.Problem;
import dev.slotwise.processor.schema.Slot;
import dev.slotwise.processor.schema.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A mask is one run of bits inside its integer, and masks that share a slot keep apart. */
final class BitFields {
  private BitFields() {}

  static Optional<Problem> checkMask(Slot slot) {
    if (slot.mask().isEmpty()) {
      return Optional.empty();
    }
    long mask = slot.mask().getAsLong();
    String subject = "The mask " + Phrases.hex(mask) + " of " + slot.name();
    if (mask == 0) {
      return Optional.of(
          problem(
              slot,
              subject + " selects no bit.",
              "Give a mask such as 0x01; it is not a bit number."));
    }
    int size = slot.elementSize();
    if (size < Long.BYTES && mask >>> (size * Byte.SIZE) != 0) {
      long widest = ~(-1L << (size * Byte.SIZE));
      return Optional.of(
          problem(
              slot,
              subject + " reaches outside its " + Phrases.bytes(size) + ".",
              "Keep it within " + Phrases.hex(widest) + ", or widen the slot."));
    }
    long run = mask >>> Long.numberOfTrailingZeros(mask);
    if ((run & (run + 1)) != 0) {
      return Optional.of(
          problem(
              slot,
              subject + " is not one run of bits.",
              "Give each run a method of its own, and join them in a default method."));
    }
    return Optional.empty();
  }

  static List<Problem> checkSharing(List<Slot> slots) {
    List<Problem> problems = new ArrayList<>();
    Map<Span, List<Slot>> sharers = new HashMap<>();
    for (Slot slot : slots) {
      if (slot.mask().isPresent() && !slot.overlay()) {
        List<Slot> earlier = sharers.computeIfAbsent(slot.span(), span -> new ArrayList<>());
        earlier.stream()
            .flatMap(other -> conflict(other, slot).stream())
            .findFirst()
            .ifPresentOrElse(problems::add, () -> earlier.add(slot));
      }
    }
    return problems;
  }

  private static Optional<Problem> conflict(Slot one, Slot other) {
    boolean inOrder = one.origin().index() <= other.origin().index();
    Slot first = inOrder ? one : other;
    Slot second = inOrder ? other : one;
    String both = second.name() + " and " + first.name();
    if (first.elementSize() != second.elementSize()) {
      return Optional.of(
          problem(
              second,
              both
                  + " share a slot, but cut it into "
                  + second.count()
                  + " and "
                  + first.count()
                  + " elements.",
              "Give both the same @Count, or mark one of the two @Overlay."));
    }
    if (first.elementSize() > 1 && !first.order().equals(second.order())) {
      return Optional.of(
          problem(
              second,
              both + " share a slot, but do not state the same byte order.",
              "Give both the same order in @Slot, or mark one of the two @Overlay."));
    }
    long shared = first.mask().orElseThrow() & second.mask().orElseThrow();
    if (shared != 0) {
      return Optional.of(
          problem(
              second,
              both
                  + " both claim the bits "
                  + Phrases.hex(shared)
                  + " at offset "
                  + first.span().offset()
                  + ".",
              "Make the masks disjoint, or mark one of the two @Overlay."));
    }
    return Optional.empty();
  }

  private static Problem problem(Slot slot, String fault, String remedy) {
    return Problem.at(slot, Mark.BITS, ErrorCode.MASK, fault, remedy);
  }
}
