package dev.slotwise.inspect.find;

import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType;
import java.util.List;
import java.util.Optional;

/**
 * The wanted values as whole numbers: themselves, or the steps of a scale, or the ticks of a clock.
 *
 * @param type what the numbers stand for; empty for plain integers
 * @param unit the same in words that follow those for the storage, such as {@code , in tenths}
 * @param steps for each file, the numbers that give its value
 */
record Count(Optional<ValueType> type, String unit, double cost, List<Bounds> steps) {
  boolean isExact() {
    return steps.stream().allMatch(range -> range.min().equals(range.max()));
  }

  boolean isScaled() {
    return type.filter(meaning -> meaning.kind() == Kind.SCALED).isPresent();
  }

  boolean hasNegative() {
    return steps.stream().anyMatch(range -> range.max().signum() < 0);
  }

  /** Returns whether a slot can store a number for each file. */
  boolean fitsIn(Slot slot) {
    Bounds storable = Bounds.storable(slot);
    return steps.stream().allMatch(range -> storable.contains(range.max()));
  }

  String describe(String storage, Slot slot) {
    return storage + " " + Slots.shapeOf(slot) + unit;
  }
}
