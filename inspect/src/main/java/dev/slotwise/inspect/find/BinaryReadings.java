package dev.slotwise.inspect.find;

import dev.slotwise.inspect.find.BinaryReading.Stored;
import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Sign;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.ValueType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Collects the ways to store some numbers in binary: their widths, orders and encodings. */
final class BinaryReadings {
  /** The cost of each size from 1 to 8 bytes. Where several fit, 4 is likeliest, then 2, then 8. */
  private static final List<Double> SIZE_COSTS = List.of(3.0, 1.5, 4.5, 0.0, 6.0, 6.0, 6.0, 2.0);

  private static final double BCD = 4.5;
  private static final double RARE_ENCODING = 7;
  private static final double BIT_FIELD = 8;
  private static final int NIBBLE = 4;

  private final Wanted wanted;
  private final List<BinaryReading> readings = new ArrayList<>();

  BinaryReadings(Wanted wanted) {
    this.wanted = wanted;
  }

  /** Returns the readings. Of those that match the same bits, only the cheapest is kept. */
  Stream<BinaryReading> distinct() {
    Set<BinaryReading.Pattern> seen = new HashSet<>();
    return readings.stream()
        .sorted(Comparator.comparingDouble(BinaryReading::cost))
        .filter(reading -> seen.add(reading.pattern()));
  }

  void add(Slot slot, String words, double cost, List<Stored> numbers) {
    add(slot, words, cost, 0, numbers);
  }

  private void add(Slot slot, String words, double cost, double sizeCost, List<Stored> numbers) {
    readings.add(new BinaryReading(slot, words, cost, sizeCost, numbers, wanted));
  }

  void addIntegers(Count count) {
    forEachShape(
        (size, order) -> {
          if (size > Integer.BYTES && size < Long.BYTES && count.isScaled()) {
            return;
          }
          Slot signed = integer(count, size, order, Sign.SIGNED);
          // Where the samples do not show a sign, Java's own int and long make the plainest line.
          boolean isLikeJava = count.type().isEmpty() && size % Integer.BYTES == 0;
          Slot slot =
              count.hasNegative() || (isLikeJava && count.fitsIn(signed))
                  ? signed
                  : integer(count, size, order, Sign.UNSIGNED);
          addPlain(count, slot, "integer", 0, SIZE_COSTS.get(size - 1));
        });
  }

  private static Slot integer(Count count, int size, Endian order, Sign sign) {
    return Slots.counting(count.type(), type -> Slots.of(size, type, order).sign(sign));
  }

  /** Adds fields of just the bits that the numbers need, and those that fill up a nibble. */
  void addBitFields(Count count) {
    int signBit = count.hasNegative() ? 1 : 0;
    int needed =
        signBit + count.steps().stream().mapToInt(step -> step.max().bitLength()).max().orElse(0);
    for (int shift = 0; shift < Byte.SIZE && shift + needed <= Long.SIZE; shift++) {
      addBitField(count, shift, needed);
      addBitField(count, shift, needed + Math.floorMod(-(shift + needed), NIBBLE));
    }
  }

  private void addBitField(Count count, int shift, int bits) {
    if (shift == 0 && bits % Byte.SIZE == 0) {
      return;
    }
    int size = (shift + bits + Byte.SIZE - 1) / Byte.SIZE;
    long mask = (-1L >>> (Long.SIZE - bits)) << shift;
    Sign sign = count.hasNegative() ? Sign.SIGNED : Sign.UNSIGNED;
    double sizeCost = Integer.signum(shift % NIBBLE) + Integer.signum((shift + bits) % NIBBLE);
    for (Endian order : Endian.values()) {
      Slot slot =
          Slots.counting(count.type(), type -> Slots.of(size, type, order).sign(sign).mask(mask));
      addPlain(count, slot, "bit field", BIT_FIELD, sizeCost);
    }
  }

  private void addPlain(Count count, Slot slot, String storage, double cost, double sizeCost) {
    if (!count.fitsIn(slot)) {
      return;
    }
    Bounds storable = Bounds.storable(slot);
    List<Stored> numbers =
        count.steps().stream()
            .map(
                steps ->
                    new Stored(
                        steps.min().max(storable.min()).longValue(), steps.max().longValue()))
            .toList();
    String sign = slot.width().signed() ? "signed " : "unsigned ";
    add(slot, count.describe(sign + storage, slot), count.cost() + cost, sizeCost, numbers);
  }

  void addFlags(List<Boolean> flags) {
    List<Stored> bits = flags.stream().map(flag -> Stored.exactly(flag ? 1 : 0)).toList();
    ValueType type = new ValueType.BooleanType();
    add(Slots.build(Slots.of(1, type)), "boolean of 1 byte", 1, bits);
    for (int bit = 0; bit < Byte.SIZE; bit++) {
      add(Slots.build(Slots.of(1, type).mask(1 << bit)), "boolean in bit " + bit, 4, bits);
    }
  }

  void addEncoded(Count count) {
    addBcd(count);
    forEachShape(
        (size, order) -> {
          double cost = SIZE_COSTS.get(size - 1);
          Function<ValueType, SlotBuilder> shape = type -> Slots.of(size, type, order);
          addEncoded(count, shape, Encoding.SEVEN_BITS, "seven-bit integer", cost);
          addEncoded(count, shape, Encoding.SIGN_MAGNITUDE, "sign and magnitude", cost);
          if (size % Integer.BYTES == 0) {
            Sign sign = count.hasNegative() ? Sign.SIGNED : Sign.UNSIGNED;
            String words = "integer with swapped words";
            addEncoded(
                count, shape.andThen(s -> s.sign(sign)), Encoding.SWAPPED_WORDS, words, cost);
          }
        });
  }

  /** BCD has no natural width. It mostly has a little room to spare, and is mostly big-endian. */
  void addBcd(Count count) {
    int digits =
        count.steps().stream().mapToInt(step -> step.max().toString().length()).max().orElse(0);
    int likeliest = digits / 2 + 1;
    forEachShape(
        (size, order) -> {
          double cost = Math.abs(size - likeliest) / 2.0 + (order == Endian.BIG_ENDIAN ? 0 : 0.25);
          addEncoded(count, type -> Slots.of(size, type, order), Encoding.BCD, "BCD", cost);
        });
  }

  private void addEncoded(
      Count count,
      Function<ValueType, SlotBuilder> shape,
      Encoding encoding,
      String storage,
      double sizeCost) {
    double cost = encoding == Encoding.BCD ? BCD : RARE_ENCODING;
    Function<ValueType, SlotBuilder> encoded = shape.andThen(slot -> slot.encoding(encoding));
    Slot whole = Slots.counting(Optional.empty(), encoded);
    if (count.fitsIn(whole)) {
      Slot slot = Slots.counting(count.type(), encoded);
      List<Stored> numbers =
          count.steps().stream()
              .map(steps -> Stored.exactly(Slots.stored(whole, new Value.Whole(steps.min()))))
              .toList();
      add(slot, count.describe(storage, slot), count.cost() + cost, sizeCost, numbers);
    }
  }

  private static void forEachShape(BiConsumer<Integer, Endian> action) {
    for (int size = 1; size <= Long.BYTES; size++) {
      for (Endian order : Endian.values()) {
        action.accept(size, order);
      }
    }
  }
}
