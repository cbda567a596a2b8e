package dev.slotwise.schema;

import dev.slotwise.schema.ValueType.ScaledType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Optional;

/** The least and the greatest of some integers. */
public record Bounds(BigInteger min, BigInteger max) {
  /** Returns what a slot can store, once decoded: integers, or the steps of a scale or a time. */
  public static Bounds storable(Slot slot) {
    int bits = slot.width().bits();
    Optional<Encoding> encoding = slot.traits().encoding();
    if (encoding.filter(Encoding::hasDigits).isPresent()) {
      BigInteger radix = BigInteger.valueOf(encoding.get().radix());
      // Under a mask, the highest digit of BCD may have fewer than its four bits.
      BigInteger top = BigInteger.ONE.shiftLeft(bits % encoding.get().digitBits());
      return new Bounds(
          BigInteger.ZERO,
          radix.pow(bits / encoding.get().digitBits()).multiply(top).subtract(BigInteger.ONE));
    }
    if (slot.isEncodedAs(Encoding.SIGN_MAGNITUDE)) {
      BigInteger max = of(new IntegerWidth(bits, true)).max;
      return new Bounds(max.negate(), max);
    }
    return of(slot.width());
  }

  /** Returns what a setter may store: {@link #storable}, narrowed by the slot's {@code @Range}. */
  public static Bounds allowed(Slot slot) {
    Bounds all = storable(slot);
    Range range = slot.traits().range().orElse(new Range(Optional.empty(), Optional.empty()));
    ScaledType scale =
        slot.kind() == Kind.SCALED
            ? slot.scaled()
            : new ScaledType(BigDecimal.ONE, BigDecimal.ZERO, "");
    boolean rises = scale.factor().signum() > 0;
    return new Bounds(
        (rises ? range.min() : range.max())
            .map(value -> scale.stepsOf(value, RoundingMode.CEILING).max(all.min))
            .orElse(all.min),
        (rises ? range.max() : range.min())
            .map(value -> scale.stepsOf(value, RoundingMode.FLOOR).min(all.max))
            .orElse(all.max));
  }

  public static Bounds of(IntegerWidth width) {
    BigInteger min =
        width.signed() ? BigInteger.ONE.shiftLeft(width.bits() - 1).negate() : BigInteger.ZERO;
    return new Bounds(
        min, min.add(BigInteger.ONE.shiftLeft(width.bits())).subtract(BigInteger.ONE));
  }

  public boolean contains(BigInteger number) {
    return min.compareTo(number) <= 0 && number.compareTo(max) <= 0;
  }

  @Override
  public String toString() {
    return min + " to " + max;
  }
}
