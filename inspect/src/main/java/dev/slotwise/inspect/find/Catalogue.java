package dev.slotwise.inspect.find;

import dev.slotwise.inspect.InspectException;
import dev.slotwise.inspect.find.BinaryReading.Stored;
import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.text.Phrases;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Lists the readings that are worth trying for some values. Each has a cost in bits, which says how
 * much rarer it is than an aligned integer of four bytes. The costs are judgements, not counts.
 */
final class Catalogue {
  /** A value that was rounded for display matches more numbers, and is tried as a second choice. */
  private static final double ROUNDED = 2.5;

  private static final String AS_ROUNDED = ", rounded to the typed digits";
  private static final List<String> DECIMAL_STEPS = List.of("tenths", "hundredths", "thousandths");
  private static final List<Integer> FRACTION_BITS =
      List.of(1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 15, 16, 24, 30, 32);

  private record Clock(String ticks, String tick, String epoch, double cost) {
    ValueType.TimeType type() {
      return new ValueType.TimeType(Instant.parse(epoch + "T00:00:00Z"), Duration.parse(tick));
    }
  }

  private static final List<Clock> CLOCKS =
      List.of(
          new Clock("seconds", "PT1S", "1970-01-01", 0),
          new Clock("milliseconds", "PT0.001S", "1970-01-01", 1),
          new Clock("microseconds", "PT0.000001S", "1970-01-01", 2),
          new Clock("nanoseconds", "PT0.000000001S", "1970-01-01", 2),
          new Clock("ticks of 100 ns", "PT0.0000001S", "1601-01-01", 1),
          new Clock("microseconds", "PT0.000001S", "1601-01-01", 3),
          new Clock("ticks of 100 ns", "PT0.0000001S", "0001-01-01", 2),
          new Clock("seconds", "PT1S", "1900-01-01", 3),
          new Clock("seconds", "PT1S", "1904-01-01", 2),
          new Clock("seconds", "PT1S", "1980-01-01", 3),
          new Clock("seconds", "PT1S", "2000-01-01", 2),
          new Clock("seconds", "PT1S", "2001-01-01", 3));

  private final Wanted wanted;
  private final BinaryReadings binary;
  private final List<Reading> spelt = new ArrayList<>();

  private Catalogue(Wanted wanted) {
    this.wanted = wanted;
    this.binary = new BinaryReadings(wanted);
  }

  static List<Reading> of(Wanted wanted) {
    Catalogue catalogue = new Catalogue(wanted);
    Optional<List<TypedNumber>> numbers = wanted.as(TypedNumber::parse);
    numbers.ifPresent(catalogue::addNumbers);
    wanted.as(TypedTime::parse).ifPresent(catalogue::addTimes);
    wanted.as(TypedValue::parseFlag).ifPresent(catalogue.binary::addFlags);
    // A slot that returns the number is of more use than one that returns its digits.
    double textCost = numbers.isPresent() ? 8 : 0;
    catalogue.spelt.addAll(TextReading.inUsualCharsets(wanted, textCost));
    AlphabetReading.of(wanted, textCost).ifPresent(catalogue.spelt::add);
    return Stream.concat(catalogue.binary.distinct(), catalogue.spelt.stream()).toList();
  }

  private void addNumbers(List<TypedNumber> numbers) {
    boolean areWhole = numbers.stream().allMatch(TypedNumber::isWhole);
    if (areWhole) {
      List<Bounds> whole = numbers.stream().map(n -> only(n.value().toBigInteger())).toList();
      Count count = new Count(Optional.empty(), "", 0, whole);
      binary.addIntegers(count);
      spelt.addAll(DigitsReading.of(count, wanted));
      if (numbers.stream().allMatch(number -> number.value().signum() == 0)) {
        // Zero looks the same in every other reading.
        return;
      }
      binary.addEncoded(count);
      binary.addBitFields(count);
    }
    addFloats(numbers);
    for (int digits = 1; digits <= DECIMAL_STEPS.size(); digits++) {
      String unit = ", in " + DECIMAL_STEPS.get(digits - 1);
      ValueType.ScaledType scale = scaleOf(BigDecimal.ONE.movePointLeft(digits));
      Optional<Count> nearest = nearest(numbers, scale, unit, 4 + digits / 4.0);
      nearest.ifPresent(binary::addIntegers);
      nearest.ifPresent(binary::addBcd);
      rounded(numbers, scale, unit, 4 + digits / 4.0).ifPresent(binary::addIntegers);
    }
    for (int bits : FRACTION_BITS) {
      String unit = ", fixed point with " + Phrases.counted(bits, "bit") + " of fraction";
      ValueType.ScaledType scale = scaleOf(new BigDecimal(Math.scalb(1.0, -bits)));
      boolean isCommon = bits == Byte.SIZE || bits == Short.SIZE;
      // A whole number in fixed point is found as an integer, or as a bit field.
      if (!areWhole) {
        nearest(numbers, scale, unit, isCommon ? 5 : 8).ifPresent(binary::addIntegers);
      }
      if (!areWhole || isCommon) {
        rounded(numbers, scale, unit, isCommon ? 5 : 8).ifPresent(binary::addIntegers);
      }
    }
  }

  private static ValueType.ScaledType scaleOf(BigDecimal factor) {
    return new ValueType.ScaledType(factor, BigDecimal.ZERO, "");
  }

  /** Returns the step nearest to each number, unless the steps are too coarse for its digits. */
  private static Optional<Count> nearest(
      List<TypedNumber> numbers, ValueType.ScaledType scale, String unit, double cost) {
    return Wanted.each(
            numbers,
            number ->
                Optional.of(scale.stepsOf(number.value(), RoundingMode.HALF_EVEN))
                    .filter(steps -> number.isRoundedFrom(scale.valueOf(steps)))
                    .map(Catalogue::only))
        .map(steps -> new Count(Optional.of(scale), unit, cost, steps));
  }

  private static Optional<Count> rounded(
      List<TypedNumber> numbers, ValueType.ScaledType scale, String unit, double cost) {
    return Wanted.each(
            numbers,
            number ->
                Optional.of(
                        new Bounds(
                            scale.stepsOf(number.least(), RoundingMode.CEILING),
                            scale.stepsOf(number.most(), RoundingMode.FLOOR)))
                    .filter(steps -> steps.contains(steps.min())))
        .map(steps -> new Count(Optional.of(scale), unit + AS_ROUNDED, cost + ROUNDED, steps));
  }

  private static Bounds only(BigInteger number) {
    return new Bounds(number, number);
  }

  private void addFloats(List<TypedNumber> numbers) {
    for (Endian order : Endian.values()) {
      ValueType single = new ValueType.FloatType(Primitive.FLOAT);
      SlotBuilder wide = Slots.of(8, new ValueType.FloatType(Primitive.DOUBLE), order);
      addFloat(numbers, Slots.of(4, single, order), "float", 2);
      addFloat(numbers, wide, "double", 2.5);
      addFloat(numbers, Slots.of(2, single, order).encoding(Encoding.HALF_FLOAT), "half float", 7);
      SlotBuilder swapped = Slots.of(4, single, order).encoding(Encoding.SWAPPED_WORDS);
      addFloat(numbers, swapped, "float with swapped words", 7);
    }
  }

  private void addFloat(List<TypedNumber> numbers, SlotBuilder builder, String name, double cost) {
    Slot slot = Slots.build(builder);
    String words = name + " " + Slots.shapeOf(slot);
    Floats floats = new Floats(slot);
    Wanted.each(numbers, floats::nearest).ifPresent(bits -> binary.add(slot, words, cost, bits));
    // With swapped words, numbers that are near each other have bits that are not.
    if (!slot.isEncodedAs(Encoding.SWAPPED_WORDS)) {
      Wanted.each(numbers, floats::roundingTo)
          .ifPresent(bits -> binary.add(slot, words + AS_ROUNDED, cost + ROUNDED, bits));
    }
  }

  private void addTimes(List<TypedTime> times) {
    for (Clock clock : CLOCKS) {
      ValueType.TimeType type = clock.type();
      String unit =
          ", a time in "
              + clock.ticks()
              + " since "
              + type.epoch().atZone(ZoneOffset.UTC).getYear();
      List<Bounds> ticks = times.stream().map(time -> time.ticks(type)).toList();
      Count count = new Count(Optional.of(type), unit, clock.cost(), ticks);
      binary.addIntegers(count);
      spelt.addAll(DigitsReading.of(count, wanted));
    }
    for (Endian order : Endian.values()) {
      Slot slot =
          Slots.build(Slots.of(4, new ValueType.DosTimeType(), order).encoding(Encoding.DOS_TIME));
      Wanted.each(times, time -> dosTime(slot, time))
          .ifPresent(bits -> binary.add(slot, "DOS time " + Slots.shapeOf(slot), 1, bits));
    }
  }

  private static Optional<Stored> dosTime(Slot slot, TypedTime time) {
    try {
      return Optional.of(
          new Stored(
              Slots.stored(slot, new Value.LocalMoment(time.local())),
              Slots.stored(slot, new Value.LocalMoment(time.lastLocal()))));
    } catch (InspectException outsideItsYears) {
      return Optional.empty();
    }
  }
}
