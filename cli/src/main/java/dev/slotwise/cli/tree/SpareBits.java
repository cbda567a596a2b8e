package dev.slotwise.cli.tree;

import dev.slotwise.cli.value.StoredBits;
import dev.slotwise.processor.schema.Slot;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The bits of a slot of bit fields that lie outside every mask.
 *
 * @param slot one of the bit fields, for the slot's place and elements
 */
public record SpareBits(Slot slot, StoredBits bits) {
  public static SlotPath pathIn(Struct owner) {
    return owner.path().slot("(unnamed bits)");
  }

  public static List<SpareBits> of(Shape shape) {
    Map<Integer, SpareBits> byOffset = new TreeMap<>();
    for (Field field : shape.fields()) {
      Slot slot = field.slot();
      if (slot.mask().isPresent() && !slot.overlay()) {
        SpareBits earlier = byOffset.get(slot.span().offset());
        long spare =
            (earlier == null ? StoredBits.allBits(slot.elementSize()) : earlier.bits.mask())
                & ~slot.mask().getAsLong();
        byOffset.put(
            slot.span().offset(),
            new SpareBits(
                slot, new StoredBits(slot.elementSize(), field.bits().order(), spare, false)));
      }
    }
    return List.copyOf(byOffset.values());
  }
}
