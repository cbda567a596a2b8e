package dev.slotwise.schema.rules;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.util.List;

/** Every number of several bytes has a stated byte order. One error covers the whole layout. */
final class ByteOrders {
  private ByteOrders() {}

  static List<Problem> check(Layout layout, List<Slot> slots) {
    List<Slot> lacking = lackingOrder(layout, slots);
    if (lacking.isEmpty()) {
      return List.of();
    }
    Slot slot = lacking.get(0);
    String fault =
        "%s states no byte order, but %s is %s."
            .formatted(
                layout.name().localName(),
                slot.name(),
                slot.isPacked()
                    ? "packed, from the lowest bit or from the highest"
                    : "a number of " + slot.elementSize() + " bytes");
    String remedy = "Add order = Endian.LITTLE_ENDIAN or order = Endian.BIG_ENDIAN to @Layout.";
    return List.of(new Problem(ErrorCode.ORDER, Site.of(layout), fault, remedy));
  }

  static List<Slot> lackingOrder(Layout layout, List<Slot> slots) {
    return layout.order().isPresent()
        ? List.of()
        : slots.stream().filter(Slot::takesLayoutOrder).toList();
  }
}
