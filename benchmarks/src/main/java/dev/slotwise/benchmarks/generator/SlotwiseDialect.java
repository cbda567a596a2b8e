package dev.slotwise.benchmarks.generator;

import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.util.List;

/** The model's generated readers. */
final class SlotwiseDialect implements Dialect {
  @Override
  public String className() {
    return "SlotwiseSums";
  }

  @Override
  public String parameters(Layout layout, List<Slot> path) {
    return layout.name().packageName() + "." + layout.name().flatName() + "Reader record";
  }

  @Override
  public String parameterNames() {
    return "record";
  }

  @Override
  public String nested(Place place) {
    return call(place.slot().name(), place);
  }

  @Override
  public String number(Place place) {
    Slot slot = place.slot();
    if (slot.kind() == Kind.BOOLEAN) {
      return "(" + call(slot.name(), place) + " ? 1 : 0)";
    }
    return call(slot.enumType().isPresent() ? slot.codeName() : slot.name(), place);
  }

  private static String call(String getter, Place place) {
    return "record." + getter + "(" + String.join(", ", place.indexes()) + ")";
  }
}
