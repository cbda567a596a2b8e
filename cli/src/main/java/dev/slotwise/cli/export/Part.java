package dev.slotwise.cli.export;

import dev.slotwise.processor.schema.Layout;
import dev.slotwise.processor.schema.Slot;
import dev.slotwise.processor.schema.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** A run of a layout's bytes, and what owns it. Overlays own none. */
sealed interface Part {
  Span span();

  /** One slot, or several that share their bytes under masks. */
  record Named(Span span, List<Slot> slots) implements Part {}

  /** Magic. */
  record Fixed(Span span, List<Integer> bytes) implements Part {}

  /** A gap, declared or implied. */
  record Unnamed(Span span) implements Part {}

  /** Returns the parts that tile a layout, in file order. */
  static List<Part> allOf(Layout layout) {
    List<Part> parts = new ArrayList<>();
    layout.slots().stream()
        .filter(slot -> !slot.overlay())
        .collect(Collectors.groupingBy(Slot::span))
        .forEach((span, slots) -> parts.add(new Named(span, slots)));
    layout.magic().forEach(magic -> parts.add(new Fixed(magic.span(), magic.bytes())));
    layout.unnamed().forEach(span -> parts.add(new Unnamed(span)));
    parts.sort(Comparator.comparingInt(part -> part.span().offset()));
    return parts;
  }
}
