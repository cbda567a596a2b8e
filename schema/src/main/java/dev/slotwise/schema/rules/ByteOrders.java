package dev.slotwise.schema.rules;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.util.List;

/** Every number of several bytes has a stated byte order. One error covers the whole layout. */
final class ByteOrders {
  private ByteOrders() {}

  static List<Problem> check(Layout layout, List<Slot> slots) {
    return lackingOrder(layout, slots).stream()
        .limit(1)
        .map(
            slot ->
                new Problem(
                    ErrorCode.ORDER,
                    Site.of(layout),
                    layout.name().localName()
                        + " states no byte order, but "
                        + slot.name()
                        + " is a number of "
                        + slot.elementSize()
                        + " bytes.",
                    "Add order = Endian.LITTLE_ENDIAN or order = Endian.BIG_ENDIAN to @Layout."))
        .toList();
  }

  static List<Slot> lackingOrder(Layout layout, List<Slot> slots) {
    return slots.stream()
        .filter(slot -> slot.order().or(layout::order).isEmpty())
        .filter(slot -> slot.elementSize() > 1 && slot.kind().isNumber())
        .toList();
  }
}
