package dev.slotwise.schema.rules;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotGroup;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.text.Phrases;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A mask is one run of bits inside its integer, and masks that share a slot take no bit twice. */
final class BitFields {
  private BitFields() {}

  static Optional<Problem> checkMask(Slot slot) {
    if (slot.mask().isEmpty()) {
      return Optional.empty();
    }
    long mask = slot.mask().getAsLong();
    String subject = "The mask " + Phrases.hex(mask) + " of " + slot.name();
    if (mask == 0) {
      String remedy = "Give a mask such as 0x01; it is not a bit number.";
      return Optional.of(problem(slot, subject + " selects no bit.", remedy));
    }
    int size = slot.elementSize();
    if (bytesToHold(mask) > size) {
      String fault = subject + " reaches outside its " + Phrases.bytes(size) + ".";
      String remedy =
          "Check the mask and the size against the format: this mask takes an integer of %s bytes or more."
              .formatted(bytesToHold(mask));
      return Optional.of(problem(slot, fault, remedy));
    }
    long run = mask >>> Long.numberOfTrailingZeros(mask);
    if ((run & (run + 1)) != 0) {
      String remedy = "Give each run a method of its own, and join them in a default method.";
      return Optional.of(problem(slot, subject + " is not one run of bits.", remedy));
    }
    return Optional.empty();
  }

  /** Returns the size of the smallest integer that has all the bits of a mask. */
  static int bytesToHold(long mask) {
    return Math.max(1, Long.BYTES - Long.numberOfLeadingZeros(mask) / Byte.SIZE);
  }

  /** A bit field, and the others in its slot that take some of its bits. */
  record Clash(Slot culprit, List<Slot> others) {}

  static List<Problem> checkSharing(Layout layout, List<Slot> slots) {
    return clashes(layout, slots).stream()
        .map(clash -> describe(layout, clash.others().get(0), clash.culprit()))
        .toList();
  }

  /** Returns the bit fields that own bytes, by the slot that they share. */
  static Map<Span, List<Slot>> sharers(List<Slot> slots) {
    return SlotGroup.bySpan(slots).stream()
        .filter(SlotGroup::holdsBitFields)
        .collect(
            Collectors.toMap(
                SlotGroup::span, SlotGroup::slots, (one, other) -> one, LinkedHashMap::new));
  }

  static List<Clash> clashes(Layout layout, List<Slot> slots) {
    return sharers(slots).values().stream()
        .flatMap(group -> clashesIn(layout, group).stream())
        .toList();
  }

  /** One wrong mask can clash with many, so the fields that clash least are taken to be right. */
  private static List<Clash> clashesIn(Layout layout, List<Slot> group) {
    Map<String, Long> clashCounts = new HashMap<>();
    for (Slot slot : group) {
      clashCounts.put(
          slot.name(),
          group.stream().filter(other -> layout.firstSharedByte(slot, other).isPresent()).count());
    }
    Comparator<Slot> leastClashing =
        Comparator.<Slot>comparingLong(slot -> clashCounts.getOrDefault(slot.name(), 0L))
            .thenComparingInt(slot -> slot.position().index());
    List<Slot> admitted = new ArrayList<>();
    List<Clash> clashes = new ArrayList<>();
    for (Slot slot : group.stream().sorted(leastClashing).toList()) {
      List<Slot> others =
          admitted.stream()
              .filter(other -> layout.firstSharedByte(slot, other).isPresent())
              .toList();
      if (others.isEmpty()) {
        admitted.add(slot);
      } else {
        clashes.add(new Clash(slot, others));
      }
    }
    return clashes;
  }

  static long sharedBits(Slot one, Slot other) {
    return one.mask().orElseThrow() & other.mask().orElseThrow();
  }

  private static Problem describe(Layout layout, Slot first, Slot second) {
    return problem(
        second,
        sharing(layout, first, second).orElseThrow(),
        "Check both masks against the format. If they are right, mark one of the two @Overlay.");
  }

  /** Returns a sentence on the bits that two slots both take, if there are any. */
  static Optional<String> sharing(Layout layout, Slot first, Slot second) {
    return layout.firstSharedByte(first, second).stream()
        .mapToObj(
            offset ->
                "%s and %s both claim the bits %s at offset %s."
                    .formatted(
                        second.name(),
                        first.name(),
                        Phrases.hex(
                            layout.maskOfByte(first, offset) & layout.maskOfByte(second, offset)),
                        offset))
        .findFirst();
  }

  private static Problem problem(Slot slot, String fault, String remedy) {
    return Problem.at(slot, Annotation.BITS, ErrorCode.MASK, fault, remedy);
  }
}
