package dev.slotwise.random;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.stream.Stream;

/** What {@code @Range} says. Without that annotation, both bounds are empty. */
public record Limits(Optional<BigDecimal> min, Optional<BigDecimal> max) {
  public static final Limits NONE = new Limits(Optional.empty(), Optional.empty());

  Stream<BigDecimal> bounds() {
    return Stream.concat(min.stream(), max.stream());
  }

  boolean allow(BigDecimal value) {
    return min.stream().allMatch(least -> least.compareTo(value) <= 0)
        && max.stream().allMatch(most -> value.compareTo(most) <= 0);
  }

  /** A float is compared in its own type, and NaN is outside any range. */
  boolean allow(double value, Kind.Real type) {
    return min.stream().allMatch(least -> type.cast(least.doubleValue()) <= value)
        && max.stream().allMatch(most -> value <= type.cast(most.doubleValue()));
  }
}
