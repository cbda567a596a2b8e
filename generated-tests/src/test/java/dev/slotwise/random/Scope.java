package dev.slotwise.random;

import java.math.BigInteger;
import java.util.Optional;

/**
 * What an expression is evaluated over.
 *
 * @param checksum the checksum whose value this is; arithmetic wraps only if there is one
 */
public record Scope(Instance instance, byte[] bytes, Optional<Leaf> checksum) {
  public static Scope of(Instance instance, byte[] bytes) {
    return new Scope(instance, bytes, Optional.empty());
  }

  boolean wraps() {
    return checksum.isPresent();
  }

  /** Returns an index or an offset, whose arithmetic never wraps. */
  int place(Expr place, int least, int most) {
    long value = place.numberIn(of(instance, bytes)).longValueExact();
    FileError.unless(least <= value && value <= most);
    return (int) value;
  }

  /** Returns an exact result as a {@code long} has it. */
  BigInteger fit(BigInteger exact) {
    FileError.unless(wraps() || exact.bitLength() < Long.SIZE);
    return BigInteger.valueOf(exact.longValue());
  }
}
