package dev.slotwise.inspect;

import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType.NestedType;
import java.util.Optional;

/** Says which bytes an edit has changed, so that a walk can pass over all the others. */
interface Changed {
  Changed EVERYWHERE = offset -> offset;

  /** Returns the first such offset at or after this one, or {@link Long#MAX_VALUE}. */
  long nextFrom(long offset);

  /**
   * Returns what to look at within one of a layout's slots, or empty for nothing. An overlay may
   * come to apply through a change elsewhere, and then all of it is new.
   */
  default Optional<Changed> within(LayoutNode owner, Slot slot) {
    if (slot.traits().when().isPresent()
        || slot.isDerived()
        || slot.traits().checksum().isPresent()) {
      return Optional.of(EVERYWHERE);
    }
    if (nextFrom(owner.offset() + slot.span().offset()) >= owner.offset() + slot.span().end()) {
      return Optional.empty();
    }
    boolean hasMagic = slot.nested().filter(NestedType::holdsMagic).isPresent();
    return Optional.of(slot.overlay() && hasMagic ? EVERYWHERE : this);
  }
}
