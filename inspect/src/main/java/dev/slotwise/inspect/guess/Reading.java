package dev.slotwise.inspect.guess;

import dev.slotwise.inspect.value.Codecs;
import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * What some unnamed bits might be.
 *
 * @param slot the slot that would read them so
 * @param values what it reads in each sample
 */
public record Reading(Slot slot, List<Value> values) {
  /** Tries a slot on the bytes of one element in each sample. */
  static Reading of(Layout layout, Slot slot, List<ByteBuffer> elements) {
    return new Reading(
        slot, elements.stream().map(Codecs.of(layout, slot, 0).orElseThrow()::read).toList());
  }
}
