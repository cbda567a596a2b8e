package dev.slotwise.schema;

import java.math.BigDecimal;
import java.util.Optional;

/** Inclusive bounds of a number. A missing one does not bound it. */
public record Range(Optional<BigDecimal> min, Optional<BigDecimal> max) {
  public static Range of(BigDecimal min, BigDecimal max) {
    return new Range(Optional.of(min), Optional.of(max));
  }

  public boolean contains(BigDecimal value) {
    return min.filter(least -> value.compareTo(least) < 0).isEmpty()
        && max.filter(most -> value.compareTo(most) > 0).isEmpty();
  }

  /** Returns the bounds in words, as in {@code 0 to 25} or {@code at most 25}. */
  @Override
  public String toString() {
    if (min.isPresent() && max.isPresent()) {
      return Decimals.plain(min.get()) + " to " + Decimals.plain(max.get());
    }
    return min.map(least -> "at least " + Decimals.plain(least))
        .or(() -> max.map(most -> "at most " + Decimals.plain(most)))
        .orElse("any number");
  }
}
