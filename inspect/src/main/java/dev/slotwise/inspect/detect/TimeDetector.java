package dev.slotwise.inspect.detect;

import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Sign;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.ValueType.DosTimeType;
import dev.slotwise.schema.ValueType.TimeType;
import dev.slotwise.schema.Wrapper;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** Finds counts of ticks, and DOS times, that all fall in the years in which files were made. */
record TimeDetector(Stretch stretch) implements Detector {
  private static final Instant EARLIEST = Instant.parse("1990-01-01T00:00:00Z");
  private static final Instant LATEST = Instant.parse("2040-01-01T00:00:00Z");
  private static final int DOS_EPOCH = 1980;

  /** Random bytes are a valid DOS time about once in three. */
  private static final double DOS_VALID = 1.5;

  private static final int DOS_ODDITY = 8;
  private static final int LIKE_FLOATS = 16;

  /** A third of all numbers are such a time, so a few samples may all be by chance. */
  private static final int RARE = 6;

  private record Clock(int size, TimeType type, long earliest, long latest) {
    static Clock of(int size, Instant epoch, Duration tick) {
      return new Clock(
          size,
          new TimeType(epoch, tick),
          Duration.between(epoch, EARLIEST).dividedBy(tick),
          Duration.between(epoch, LATEST).dividedBy(tick));
    }
  }

  private static final List<Clock> CLOCKS =
      List.of(
          Clock.of(Integer.BYTES, Instant.EPOCH, Duration.ofSeconds(1)),
          Clock.of(Long.BYTES, Instant.EPOCH, Duration.ofSeconds(1)),
          Clock.of(Long.BYTES, Instant.EPOCH, Duration.ofMillis(1)),
          Clock.of(Long.BYTES, Instant.EPOCH, Duration.ofNanos(1_000)),
          Clock.of(Long.BYTES, Instant.EPOCH, Duration.ofNanos(1)),
          Clock.of(Long.BYTES, Instant.parse("1601-01-01T00:00:00Z"), Duration.ofNanos(100)));

  @Override
  public void claimAt(int offset, Consumer<Claim> claims) {
    for (int size = Integer.BYTES; size <= Long.BYTES; size *= 2) {
      if (stretch.varying(offset, size) == 0) {
        continue;
      }
      for (Endian order : Column.ordersOf(size)) {
        for (Clock clock : CLOCKS) {
          if (clock.size == size
              && areAll(
                  offset, size, order, ticks -> ticks >= clock.earliest && ticks < clock.latest)) {
            claimTicks(new Column(stretch.samples, new Span(offset, size), order), clock, claims);
          }
        }
        if (size == Integer.BYTES && areAll(offset, size, order, TimeDetector::isDosTime)) {
          claimDos(new Column(stretch.samples, new Span(offset, size), order), claims);
        }
      }
    }
  }

  /** A zero stands for a time that was never set. */
  private boolean areAll(int offset, int size, Endian order, LongPredicate isTime) {
    for (int row = 0; row < stretch.samples.count(); row++) {
      long stored = stretch.samples.read(row, offset, size, order);
      if (stored != 0 && !isTime.test(stored)) {
        return false;
      }
    }
    return true;
  }

  private void claimTicks(Column column, Clock clock, Consumer<Claim> claims) {
    Supplier<SlotBuilder> slot = () -> column.slot(Topic.TIME, clock.type).sign(Sign.UNSIGNED);
    LongFunction<String> day =
        ticks ->
            LocalDate.ofInstant(
                    clock.type.epoch().plus(clock.type.tick().multipliedBy(ticks)), ZoneOffset.UTC)
                .toString();
    claim(
        column,
        new Cost(
            0,
            Cost.log2((double) clock.latest - clock.earliest),
            couldBeFloats(column) ? LIKE_FLOATS : 0),
        slot,
        day,
        claims);
  }

  /** The years from 2000 to 2009 have the bits of the floats from a thousandth to some millions. */
  private static boolean couldBeFloats(Column column) {
    return LongStream.of(column.unsigned())
        .allMatch(stored -> stored == 0 || (stored >> 24 >= 0x39 && stored >> 24 <= 0x4A));
  }

  private void claimDos(Column column, Consumer<Claim> claims) {
    Supplier<SlotBuilder> slot =
        () ->
            column
                .slot(Topic.TIME, new DosTimeType())
                .encoding(Encoding.DOS_TIME)
                .wrapper(Wrapper.OPTIONAL);
    LongFunction<String> day =
        stored ->
            "%04d-%02d-%02d"
                .formatted(DOS_EPOCH + (stored >> 25), (stored >> 21) & 0xF, (stored >> 16) & 0x1F);
    claim(column, new Cost(-DOS_VALID, Integer.SIZE - 1, DOS_ODDITY), slot, day, claims);
  }

  /** Times of one set of files lie near each other, so the earliest is stated once. */
  private void claim(
      Column column,
      Cost anyTime,
      Supplier<SlotBuilder> slot,
      LongFunction<String> day,
      Consumer<Claim> claims) {
    LongSummaryStatistics set =
        LongStream.of(column.unsigned()).filter(stored -> stored != 0).summaryStatistics();
    int count = column.unsigned().length;
    if (set.getMax() - set.getMin() < 1
        || LongStream.of(column.unsigned()).allMatch(stored -> (stored & 0xFF) == 0)) {
      return;
    }
    double spread = Math.min(anyTime.once(), Cost.log2(set.getMax() - set.getMin() + 1.0));
    Cost cost =
        Cost.ofChoices(new int[] {(int) set.getCount(), count - (int) set.getCount()})
            .plus(
                Math.max(0, spread + anyTime.each()) * set.getCount() / count,
                anyTime.once() - spread,
                anyTime.oddity() + (stretch.hasManySamples() ? 0 : RARE));
    claims.accept(
        column.claim(
            stretch,
            cost,
            bits ->
                Guess.of(
                    Topic.TIME,
                    slot.get(),
                    bits,
                    "a time from %s to %s."
                        .formatted(day.apply(set.getMin()), day.apply(set.getMax())))));
  }

  /** The codec is exact, but it throws for each bad date, which is too slow for every offset. */
  private static boolean isDosTime(long stored) {
    long year = DOS_EPOCH + (stored >> 25);
    long month = (stored >> 21) & 0xF;
    boolean isDate =
        year >= 1990 && year < 2040 && month >= 1 && month <= 12 && ((stored >> 16) & 0x1F) > 0;
    return isDate
        && ((stored >> 11) & 0x1F) < 24
        && ((stored >> 5) & 0x3F) < 60
        && (stored & 0x1F) < 30;
  }
}
