package dev.slotwise.random;

import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.Optional;

/** The oracle for {@code @Time}, in nanoseconds, and for DOS times. */
final class TimeModel {
  private static final BigInteger BILLION = BigInteger.TEN.pow(9);
  private static final Range INSTANTS = new Range(nanos(Instant.MIN), nanos(Instant.MAX));

  private TimeModel() {}

  static Optional<Instant> instantOf(Kind.Time kind, BigInteger ticks) {
    BigInteger nanos = nanos(kind.epoch()).add(ticks.multiply(tick(kind)));
    if (ticks.bitLength() >= Long.SIZE || !INSTANTS.contains(nanos)) {
      return Optional.empty();
    }
    BigInteger[] split = nanos.divideAndRemainder(BILLION);
    return Optional.of(Instant.ofEpochSecond(split[0].longValueExact(), split[1].longValue()));
  }

  /** Returns the last tick that is not after an instant. */
  static BigInteger ticksOf(Kind.Time kind, Instant instant) {
    BigInteger since = nanos(instant).subtract(nanos(kind.epoch()));
    return since.subtract(since.mod(tick(kind))).divide(tick(kind));
  }

  static Optional<LocalDateTime> dosTimeOf(long bits) {
    int date = (int) (bits / 65536);
    int time = (int) (bits % 65536);
    try {
      return Optional.of(
          LocalDateTime.of(
              1980 + date / 512,
              date / 32 % 16,
              date % 32,
              time / 2048,
              time / 32 % 64,
              time % 32 * 2));
    } catch (DateTimeException impossible) {
      return Optional.empty();
    }
  }

  /** A year outside 1980 to 2107 gives a number that does not fit into 32 bits. */
  static BigInteger dosBitsOf(LocalDateTime at) {
    long date = (at.getYear() - 1980L) * 512 + at.getMonthValue() * 32L + at.getDayOfMonth();
    int time = at.getHour() * 2048 + at.getMinute() * 32 + at.getSecond() / 2;
    return BigInteger.valueOf(date * 65536 + time);
  }

  private static BigInteger tick(Kind.Time kind) {
    return nanos(Instant.EPOCH.plus(kind.tick()));
  }

  private static BigInteger nanos(Instant instant) {
    return BigInteger.valueOf(instant.getEpochSecond())
        .multiply(BILLION)
        .add(BigInteger.valueOf(instant.getNano()));
  }
}
