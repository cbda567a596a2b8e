package dev.slotwise.inspect.find;

import dev.slotwise.inspect.value.Numbers;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;

/** A number with the digits that were typed, which tell how far it may have been rounded. */
record TypedNumber(BigDecimal value) {
  /** A short exponent keeps the arithmetic on the number small. */
  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d{1,3})?");

  static Optional<TypedNumber> parse(String typed) {
    return DECIMAL.matcher(typed.strip()).matches()
        ? Optional.of(new TypedNumber(new BigDecimal(typed.strip())))
        : Numbers.parse(typed).map(whole -> new TypedNumber(new BigDecimal(whole)));
  }

  boolean isWhole() {
    return value.stripTrailingZeros().scale() <= 0;
  }

  /** Returns the least number that rounds to these digits. */
  BigDecimal least() {
    return value.subtract(halfDigit());
  }

  BigDecimal most() {
    return value.add(halfDigit());
  }

  boolean isRoundedFrom(BigDecimal exact) {
    return exact.subtract(value).abs().compareTo(halfDigit()) <= 0;
  }

  private BigDecimal halfDigit() {
    return BigDecimal.valueOf(5, value.scale() + 1);
  }
}
