package dev.slotwise.convert.export;

import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.Slot;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Optional;

/**
 * A scale as {@code (steps * times + plus) / divisor} in whole numbers. A double holds each of
 * those exactly, so only the division rounds, and the result is the one that the bindings give.
 */
record ScaleFormula(BigInteger times, BigInteger plus, BigInteger divisor) {
  private static final int EXACT_BITS = 53;

  /** Returns none if some step would take a number that a double cannot hold. */
  static Optional<ScaleFormula> of(Slot slot) {
    BigDecimal factor = slot.scaled().factor();
    BigDecimal offset = slot.scaled().plus();
    int places = Math.max(0, Math.max(factor.scale(), offset.scale()));
    BigInteger times = factor.movePointRight(places).toBigIntegerExact();
    BigInteger plus = offset.movePointRight(places).toBigIntegerExact();
    BigInteger common = times.gcd(plus).gcd(BigInteger.TEN.pow(places));
    ScaleFormula formula =
        new ScaleFormula(
            times.divide(common), plus.divide(common), BigInteger.TEN.pow(places).divide(common));
    Bounds steps = Bounds.storable(slot);
    BigInteger largest =
        steps.min().abs().max(steps.max()).multiply(formula.times.abs()).add(formula.plus.abs());
    return Optional.of(formula)
        .filter(unused -> largest.max(formula.divisor).bitLength() <= EXACT_BITS);
  }

  /** Sums in integers, since gcc turns {@code steps * -1.0 + 0.0} into a negative zero. */
  String inC(String steps) {
    return "(double)((int64_t)%s * %s %s %s) / %s.0"
        .formatted(steps, times, plus.signum() < 0 ? "-" : "+", plus.abs(), divisor);
  }

  /** Sums in floats, since Kaitai's integers may have only 32 bits. */
  String inKaitai(String steps) {
    // Adding zero turns the negative zero of a falling scale into the zero that the bindings give.
    String added =
        plus.signum() == 0 && times.signum() > 0
            ? ""
            : (plus.signum() < 0 ? " - " : " + ") + plus.abs() + ".0";
    String sum = steps + " * " + times + ".0" + added;
    return divisor.equals(BigInteger.ONE) ? sum : "(" + sum + ") / " + divisor + ".0";
  }
}
