package dev.slotwise.inspect.value;

import dev.slotwise.inspect.InspectException;
import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.ValueType.TimeType;
import dev.slotwise.schema.text.Escapes;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Optional;

/** An instant that is stored as ticks since an epoch. */
record TimeCodec(StoredNumber ticks, TimeType time) implements Codec {
  private static final BigInteger NANOS_A_SECOND = BigInteger.valueOf(1_000_000_000);

  @Override
  public Value read(ByteBuffer element) {
    Optional<BigInteger> count = ticks.read(element);
    if (count.isEmpty()) {
      return ticks.none();
    }
    return times().contains(count.get())
        ? new Value.Moment(after(count.get()))
        : new Value.None(count.get() + " ticks are too many for a time");
  }

  @Override
  public void write(ByteBuffer element, Value value) {
    BigInteger count = ticksTo(require(Value.Moment.class, value).instant(), RoundingMode.FLOOR);
    Bounds times = times();
    if (!times.contains(count)) {
      throw new InspectException(
          "it holds " + after(times.min()) + " to " + after(times.max()) + ", not " + value);
    }
    ticks.write(element, count);
  }

  @Override
  public Value parse(String typed) {
    try {
      return new Value.Moment(Instant.parse(typed.strip().replace(' ', 'T')));
    } catch (DateTimeParseException e) {
      throw new InspectException(
          Escapes.quoted(typed) + " is not a time with its zone, such as 2001-02-03T04:05:06Z");
    }
  }

  @Override
  public String typeName() {
    return "time";
  }

  /** Returns the ticks that can be stored, and that stand for an {@code Instant}. */
  private Bounds times() {
    Bounds storable = Bounds.storable(ticks.slot());
    return new Bounds(
        storable.min().max(ticksTo(Instant.MIN, RoundingMode.CEILING)),
        storable
            .max()
            .min(BigInteger.valueOf(Long.MAX_VALUE))
            .min(ticksTo(Instant.MAX, RoundingMode.FLOOR)));
  }

  private BigInteger ticksTo(Instant instant, RoundingMode rounding) {
    BigInteger since = nanosOf(instant).subtract(nanosOf(time.epoch()));
    return new BigDecimal(since).divide(new BigDecimal(tick()), 0, rounding).toBigInteger();
  }

  private Instant after(BigInteger count) {
    BigInteger[] secondsAndNanos =
        count.multiply(tick()).add(nanosOf(time.epoch())).divideAndRemainder(NANOS_A_SECOND);
    return Instant.ofEpochSecond(secondsAndNanos[0].longValue(), secondsAndNanos[1].longValue());
  }

  private BigInteger tick() {
    return nanos(time.tick().toSeconds(), time.tick().toNanosPart());
  }

  private static BigInteger nanosOf(Instant instant) {
    return nanos(instant.getEpochSecond(), instant.getNano());
  }

  private static BigInteger nanos(long seconds, int nanos) {
    return BigInteger.valueOf(seconds).multiply(NANOS_A_SECOND).add(BigInteger.valueOf(nanos));
  }
}
