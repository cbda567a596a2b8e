package dev.slotwise.cli.diff;

import dev.slotwise.cli.tree.SpareBits;
import dev.slotwise.cli.value.StoredBits;
import dev.slotwise.processor.problem.Phrases;
import dev.slotwise.processor.schema.Dimension;
import dev.slotwise.processor.schema.Endian;
import dev.slotwise.processor.schema.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** Reads changed bits as flags and small fields. */
final class BitReadings {
  private BitReadings() {}

  /** For each run of spare bits with a change: the changed bits alone, and then the whole run. */
  static List<Reading> ofSpareBits(SpareBits spare, Versions element) {
    StoredBits bits = spare.bits();
    long changed = bits.raw(element.before()) ^ bits.raw(element.after());
    List<Reading> readings = new ArrayList<>();
    for (long left = bits.mask(); left != 0; ) {
      long run = left & ~(left + Long.lowestOneBit(left));
      left &= ~run;
      if ((changed & run) != 0) {
        LongStream.of(spanOf(changed & run), run)
            .distinct()
            .forEach(
                mask ->
                    readings.add(
                        reading(
                            new StoredBits(bits.size(), bits.order(), mask, false),
                            element,
                            spare.slot().span(),
                            spare.slot().order(),
                            spare.slot().dimensions())));
      }
    }
    return readings;
  }

  static Reading reading(
      StoredBits bits,
      Versions element,
      Span span,
      Optional<Endian> order,
      List<Dimension> dimensions) {
    boolean flag = Long.bitCount(bits.mask()) == 1;
    long before = bits.read(element.before());
    long after = bits.read(element.after());
    String mask = Phrases.hex(bits.mask()) + (bits.mask() >>> (Integer.SIZE - 1) != 0 ? "L" : "");
    String counts =
        dimensions.stream()
            .map(dimension -> Integer.toString(dimension.count()))
            .collect(Collectors.joining(", "));
    String indexes =
        dimensions.stream()
            .map(dimension -> "int " + dimension.name())
            .collect(Collectors.joining(", "));
    return new Reading(
        flag ? Boolean.toString(before != 0) : bits.format(before),
        flag ? Boolean.toString(after != 0) : bits.format(after),
        Readings.slot(span, order)
            + (dimensions.isEmpty()
                ? ""
                : " @Count(" + (dimensions.size() > 1 ? "{" + counts + "}" : counts) + ")")
            + " @Bits("
            + mask
            + ") "
            + (flag ? "boolean" : bits.range().naturalType().keyword())
            + " unknown"
            + span.offset()
            + "Bit"
            + Long.numberOfTrailingZeros(bits.mask())
            + "("
            + indexes
            + ");");
  }

  /** Returns the mask from the lowest set bit to the highest. */
  private static long spanOf(long bits) {
    return (Long.highestOneBit(bits) << 1) - Long.lowestOneBit(bits);
  }
}
