package dev.slotwise.schema;

import java.util.function.Function;

/** What owns a run of a layout's bytes. Overlays own none, and so are no regions. */
public sealed interface Region permits SlotGroup, Gap, Magic {
  Span span();

  /** Calls the function for this kind of region, so that no caller can forget a kind. */
  default <R> R match(
      Function<SlotGroup, R> ofSlots, Function<Gap, R> ofGap, Function<Magic, R> ofMagic) {
    if (this instanceof SlotGroup slots) {
      return ofSlots.apply(slots);
    }
    return this instanceof Gap gap ? ofGap.apply(gap) : ofMagic.apply((Magic) this);
  }
}
