package dev.slotwise.schema;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The slots that own a run of bytes: a single one, or the bit fields that share it. */
public record SlotGroup(Span span, List<Slot> slots) implements Region {
  public SlotGroup {
    slots = List.copyOf(slots);
  }

  /** Groups slots, which are in file order, and leaves out the overlays. */
  public static List<SlotGroup> of(List<Slot> slots) {
    List<List<Slot>> groups = new ArrayList<>();
    Map<Span, List<Slot>> bitFields = new HashMap<>();
    for (Slot slot : slots.stream().filter(slot -> !slot.overlay()).toList()) {
      List<Slot> group =
          slot.mask().isPresent()
              ? bitFields.computeIfAbsent(slot.span(), span -> new ArrayList<>())
              : new ArrayList<>();
      if (group.isEmpty()) {
        groups.add(group);
      }
      group.add(slot);
    }
    return groups.stream().map(group -> new SlotGroup(group.get(0).span(), group)).toList();
  }

  public Slot first() {
    return slots.get(0);
  }

  public boolean holdsBitFields() {
    return first().mask().isPresent();
  }

  /** Returns the bits of each element that lie outside every mask, if there are any. */
  public Optional<StoredBits> unnamedBits(Layout owner) {
    if (!holdsBitFields()) {
      return Optional.empty();
    }
    StoredBits whole = owner.bitsOf(first()).container();
    long named =
        slots.stream().mapToLong(slot -> slot.mask().orElseThrow()).reduce(0, (a, b) -> a | b);
    return named == whole.mask()
        ? Optional.empty()
        : Optional.of(whole.under(whole.mask() & ~named));
  }
}
