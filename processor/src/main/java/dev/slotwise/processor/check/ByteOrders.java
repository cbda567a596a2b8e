package dev.slotwise.processor.check;

import dev.slotwise.processor.problem.ErrorCode;
import dev.slotwise.processor.problem.Problem;
import dev.slotwise.processor.problem.Site;
import dev.slotwise.processor.schema.Layout;
import dev.slotwise.processor.schema.Slot;
import dev.slotwise.processor.schema.ValueType;
import dev.slotwise.processor.schema.ValueType.BooleanType;
import dev.slotwise.processor.schema.ValueType.EnumType;
import dev.slotwise.processor.schema.ValueType.FloatType;
import dev.slotwise.processor.schema.ValueType.IntegerType;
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
        .filter(slot -> slot.elementSize() > 1 && isNumber(slot.type().stored()))
        .toList();
  }

  private static boolean isNumber(ValueType type) {
    return type instanceof IntegerType
        || type instanceof FloatType
        || type instanceof BooleanType
        || type instanceof EnumType;
  }
}
