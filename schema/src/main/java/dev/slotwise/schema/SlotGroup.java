package dev.slotwise.schema;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The slots that own a run of bytes: a single one, or several that share bytes but no bit. */
public record SlotGroup(Span span, List<Slot> slots) implements Region {
  public SlotGroup {
    slots = List.copyOf(slots);
  }

  /** Returns a layout's groups in file order. Only in a layout with mistakes do any overlap. */
  public static List<SlotGroup> of(Layout layout) {
    List<SlotGroup> groups = new ArrayList<>();
    for (SlotGroup next : bySpan(layout.slots())) {
      int last = groups.size() - 1;
      if (last >= 0 && groups.get(last).interlocksWith(next, layout)) {
        groups.set(last, groups.get(last).with(next));
      } else {
        groups.add(next);
      }
    }
    return groups;
  }

  /** Groups the masks that have the same offset and size, and leaves out the overlays. */
  public static List<SlotGroup> bySpan(List<Slot> slots) {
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
    return slots.stream().anyMatch(slot -> slot.mask().isPresent());
  }

  /** Returns whether it is one plain slot, or masks within the same integer or array of them. */
  public boolean isUniform(Layout owner) {
    return !first().isPacked()
        && (slots.size() == 1
            || slots.stream()
                .allMatch(
                    slot ->
                        slot.mask().isPresent()
                            && slot.span().equals(span)
                            && owner
                                .bitsOf(slot)
                                .container()
                                .equals(owner.bitsOf(first()).container())));
  }

  /** Returns the bits of each element that lie outside every mask, for uniform bit fields. */
  public Optional<StoredBits> unnamedBits(Layout owner) {
    if (!holdsBitFields() || !isUniform(owner)) {
      return Optional.empty();
    }
    StoredBits whole = owner.bitsOf(first()).container();
    long named =
        slots.stream().mapToLong(slot -> slot.mask().orElseThrow()).reduce(0, (a, b) -> a | b);
    return named == whole.mask()
        ? Optional.empty()
        : Optional.of(whole.under(whole.mask() & ~named));
  }

  /** Returns the bits of one of its bytes that no slot takes. */
  public int unnamedBitsAt(Layout owner, int offset) {
    return slots.stream()
        .mapToInt(slot -> owner.maskOfByte(slot, offset))
        .reduce(0xFF, (free, taken) -> free & ~taken);
  }

  private boolean interlocksWith(SlotGroup next, Layout layout) {
    return span.offset() >= 0
        && next.span.size() > 0
        && span.overlaps(next.span)
        && Math.max(span.end(), next.span.end()) <= layout.size()
        && slots.stream()
            .noneMatch(
                own ->
                    next.slots.stream()
                        .anyMatch(
                            other ->
                                own.span().overlaps(other.span())
                                    && layout.firstSharedByte(own, other).isPresent()));
  }

  private SlotGroup with(SlotGroup next) {
    Span both =
        new Span(span.offset(), (int) Math.max(span.end(), next.span.end()) - span.offset());
    return new SlotGroup(both, Stream.concat(slots.stream(), next.slots.stream()).toList());
  }
}
