package dev.slotwise.inspect.guess;

import dev.slotwise.schema.IntegerWidth;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.StoredBits;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.BooleanType;
import dev.slotwise.schema.ValueType.IntegerType;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.LongStream;

/** Reads changed bits as flags and small fields. */
public final class BitReadings {
  private BitReadings() {}

  /**
   * Returns, for each run of unnamed bits in which samples differ, a reading of the bits that
   * differ and one of the whole run.
   *
   * @param sharer one of the bit fields in the slot
   * @param elements one element of that slot, in each sample
   */
  public static List<Reading> of(
      Layout layout, Slot sharer, StoredBits unnamed, List<ByteBuffer> elements) {
    long first = unnamed.container().read(elements.get(0));
    long changed =
        elements.stream()
            .mapToLong(unnamed.container()::read)
            .reduce(0, (bits, other) -> bits | (first ^ other));
    List<Reading> readings = new ArrayList<>();
    for (long left = unnamed.mask(); left != 0; ) {
      long run = left & ~(left + Long.lowestOneBit(left));
      left &= ~run;
      if ((changed & run) != 0) {
        for (long mask : LongStream.of(spanOf(changed & run), run).distinct().toArray()) {
          SlotBuilder slot = field(sharer.span(), mask);
          sharer.order().ifPresent(slot::order);
          sharer
              .dimensions()
              .forEach(dimension -> slot.dimension(dimension.name(), dimension.count()));
          readings.add(Reading.of(layout, slot.build(layout.position()), elements));
        }
      }
    }
    return readings;
  }

  /** Does the same for the unnamed bits of a single byte, at an offset of the layout. */
  public static List<Reading> ofByte(
      Layout layout, int offset, int unnamed, List<ByteBuffer> bytes) {
    Slot sharer = field(new Span(offset, 1), 1).build(layout.position());
    return of(layout, sharer, layout.bitsOf(sharer).under(unnamed), bytes);
  }

  /** Starts a slot for the bits under a mask: a flag for one bit, and else an unsigned number. */
  private static SlotBuilder field(Span span, long mask) {
    IntegerWidth width = new IntegerWidth(Long.bitCount(mask), false);
    ValueType type = width.bits() == 1 ? new BooleanType() : new IntegerType(width.naturalType());
    return Slot.builder(nameOf(span, OptionalLong.of(mask)), span.offset(), span.size(), type)
        .mask(mask);
  }

  /** Returns the name under which a reading is offered. */
  static String nameOf(Span span, OptionalLong mask) {
    return "unknown"
        + span.offset()
        + (mask.isPresent() ? "Bit" + Long.numberOfTrailingZeros(mask.getAsLong()) : "");
  }

  /** Returns the mask from the lowest set bit to the highest. */
  private static long spanOf(long bits) {
    return (Long.highestOneBit(bits) << 1) - Long.lowestOneBit(bits);
  }
}
