package dev.slotwise.random;

import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The oracle for floats of two bytes. It finds the nearest by searching all of them. */
final class HalfModel {
  private static final int SIGN = 0x8000;
  private static final int INFINITY = 0x7C00;
  private static final int QUIET_NAN = 0x7E00;

  /** The bits by their value. Infinity stands at 65536, which is where rounding takes it to be. */
  private static final NavigableMap<Double, Integer> BITS =
      new TreeMap<>(
          IntStream.rangeClosed(0, INFINITY)
              .boxed()
              .collect(Collectors.toMap(HalfModel::magnitude, bits -> bits)));

  private HalfModel() {}

  static double valueOf(int bits) {
    int rest = bits & ~SIGN;
    if (rest > INFINITY) {
      return Double.NaN;
    }
    return (bits == rest ? 1 : -1)
        * (rest == INFINITY ? Double.POSITIVE_INFINITY : magnitude(rest));
  }

  /** Returns the nearest bits, or nothing if a finite value would become infinite. */
  static Optional<Integer> bitsOf(double value) {
    if (Double.isNaN(value)) {
      return Optional.of(QUIET_NAN);
    }
    int below = Objects.requireNonNull(BITS.floorEntry(Math.abs(value))).getValue();
    double middle = (magnitude(below) + magnitude(below + 1)) / 2;
    boolean up = Math.abs(value) > middle || (Math.abs(value) == middle && below % 2 == 1);
    int nearest = Math.min(INFINITY, up ? below + 1 : below);
    return nearest == INFINITY && Double.isFinite(value)
        ? Optional.empty()
        : Optional.of(nearest | (Math.copySign(1, value) < 0 ? SIGN : 0));
  }

  private static double magnitude(int bits) {
    int exponent = bits / 1024;
    return exponent == 0
        ? Math.scalb(1.0 * bits, -24)
        : Math.scalb(1024.0 + bits % 1024, exponent - 25);
  }
}
