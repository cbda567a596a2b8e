package dev.slotwise.inspect.find;

import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.ValueType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A time, and all the moments that it stands for: 04:05:06 goes on until 04:05:07.
 *
 * @param local the time as the clock showed it. One without a zone is taken to be in UTC.
 */
record TypedTime(LocalDateTime local, ZoneOffset zone, Duration precision) {
  private static final Pattern FORM =
      Pattern.compile(
          "(?<date>\\d{4}-\\d\\d-\\d\\d)"
              + "(?:[T ](?<clock>\\d\\d:\\d\\d(?<seconds>:\\d\\d(?:\\.(?<fraction>\\d{1,9}))?)?)"
              + " ?(?<zone>Z|[+-]\\d\\d:?\\d\\d)?)?");

  static Optional<TypedTime> parse(String typed) {
    Matcher time = FORM.matcher(typed.strip());
    if (!time.matches()) {
      return Optional.empty();
    }
    String clock = Objects.requireNonNullElse(time.group("clock"), "00:00");
    try {
      return Optional.of(
          new TypedTime(
              LocalDateTime.parse(time.group("date") + "T" + clock),
              ZoneOffset.of(Objects.requireNonNullElse(time.group("zone"), "Z")),
              precisionOf(time)));
    } catch (DateTimeException noSuchTime) {
      return Optional.empty();
    }
  }

  private static Duration precisionOf(Matcher time) {
    if (time.group("seconds") == null) {
      return time.group("clock") == null ? Duration.ofDays(1) : Duration.ofMinutes(1);
    }
    int digits = Objects.requireNonNullElse(time.group("fraction"), "").length();
    return Duration.ofSeconds(1).dividedBy(BigInteger.TEN.pow(digits).longValue());
  }

  boolean includes(Instant instant) {
    return !instant.isBefore(local.toInstant(zone))
        && !instant.isAfter(lastLocal().toInstant(zone));
  }

  LocalDateTime lastLocal() {
    return local.plus(precision).minusNanos(1);
  }

  /** Returns the counts of ticks that this time can be. */
  Bounds ticks(ValueType.TimeType clock) {
    return new Bounds(ticksTo(local, clock), ticksTo(lastLocal(), clock));
  }

  private BigInteger ticksTo(LocalDateTime time, ValueType.TimeType clock) {
    Duration since = Duration.between(clock.epoch(), time.toInstant(zone));
    return BigDecimal.valueOf(since.getSeconds())
        .movePointRight(9)
        .add(BigDecimal.valueOf(since.getNano()))
        .divide(BigDecimal.valueOf(clock.tick().toNanos()), 0, RoundingMode.FLOOR)
        .toBigInteger();
  }
}
