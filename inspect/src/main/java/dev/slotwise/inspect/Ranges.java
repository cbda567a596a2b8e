package dev.slotwise.inspect;

import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.Range;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Escapes;
import java.math.BigDecimal;
import java.util.Optional;

/** Holds a value to the {@code @Range} of its slot. */
final class Ranges {
  private Ranges() {}

  /** Returns words such as "outside its range, 0 to 25", if a slot's range excludes a value. */
  static Optional<String> fault(Slot slot, Value value) {
    Range range = slot.traits().range().orElseThrow();
    String bounds = value instanceof Value.Scaled ? slot.scaled().withUnit("" + range) : "" + range;
    return contains(range, slot, value)
        ? Optional.empty()
        : Optional.of("outside its range, " + Escapes.printable(bounds));
  }

  /** Only the very value that is held may lie outside the range, and not one that rounds to it. */
  static boolean wasRounded(Slot slot, Value given, Value stored) {
    boolean isFloat = stored instanceof Value.Real && slot.primitive() == Primitive.FLOAT;
    double number = isFloat ? (float) doubleOf(given) : doubleOf(given);
    return !Double.isNaN(number) && number != doubleOf(stored);
  }

  private static double doubleOf(Value number) {
    if (number instanceof Value.Real real) {
      return real.number();
    }
    return number instanceof Value.Scaled scaled
        ? scaled.number().doubleValue()
        : ((Value.Whole) number).number().doubleValue();
  }

  private static boolean contains(Range range, Slot slot, Value value) {
    if (value instanceof Value.Whole whole) {
      return range.contains(new BigDecimal(whole.number()));
    }
    if (value instanceof Value.Real real) {
      return range.min().stream().allMatch(min -> real.number() >= inJavaType(min, slot))
          && range.max().stream().allMatch(max -> real.number() <= inJavaType(max, slot));
    }
    return !(value instanceof Value.Scaled scaled) || range.contains(scaled.number());
  }

  /** The float nearest to 0.1 lies above it, yet is within a range that ends at 0.1. */
  private static double inJavaType(BigDecimal bound, Slot slot) {
    return slot.primitive() == Primitive.FLOAT ? (float) bound.doubleValue() : bound.doubleValue();
  }
}
