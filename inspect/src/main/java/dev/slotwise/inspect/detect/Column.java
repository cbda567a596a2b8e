package dev.slotwise.inspect.detect;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.IntegerWidth;
import dev.slotwise.schema.Sign;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.IntegerType;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;

/** The number that some bytes hold in each sample, in one byte order. */
final class Column {
  private static final List<Endian> ORDERS = List.of(Endian.LITTLE_ENDIAN, Endian.BIG_ENDIAN);

  /**
   * Bytes that look random beside a small one are more likely its low bytes than a field of noise.
   */
  private static final double LOW_BYTE = 3;

  private final Span span;
  private final Endian order;
  private final long[] unsigned;

  Column(Samples samples, Span span, Endian order) {
    this.span = span;
    this.order = order;
    this.unsigned = samples.column(span.offset(), span.size(), order);
  }

  /** Returns the orders that read so many bytes differently. */
  static List<Endian> ordersOf(int size) {
    return ORDERS.subList(0, size == 1 ? 1 : 2);
  }

  /** Returns the offset of a number's highest byte. */
  static int topOf(int offset, int size, Endian order) {
    return order == Endian.BIG_ENDIAN ? offset : offset + size - 1;
  }

  Span span() {
    return span;
  }

  long[] unsigned() {
    return unsigned;
  }

  long[] signed() {
    int spare = Long.SIZE - Byte.SIZE * span.size();
    long[] numbers = new long[unsigned.length];
    Arrays.setAll(numbers, row -> unsigned[row] << spare >> spare);
    return numbers;
  }

  Claim claim(Stretch stretch, Cost cost, DoubleFunction<Guess> guesser) {
    int top = topOf(span.offset(), span.size(), order);
    long lowBytes =
        IntStream.range(span.offset(), (int) span.end())
            .filter(at -> at != top && stretch.isSpread(at))
            .limit(3)
            .count();
    return stretch
        .claim(span, Optional.of(order), cost.plus(0, 0, Cost.ofNumberAt(span)), guesser)
        .plus(LOW_BYTE * lowBytes + (stretch.takesWholeRun(span, true) ? stretch.relief() : 0));
  }

  SlotBuilder slot(Topic topic, ValueType type) {
    SlotBuilder slot = Guess.slot(topic, span, type);
    return span.size() > 1 ? slot.order(order) : slot;
  }

  SlotBuilder integer(Topic topic, boolean signed) {
    IntegerWidth width = new IntegerWidth(Byte.SIZE * span.size(), signed);
    return slot(topic, new IntegerType(width.naturalType()))
        .sign(signed ? Sign.SIGNED : Sign.UNSIGNED);
  }
}
