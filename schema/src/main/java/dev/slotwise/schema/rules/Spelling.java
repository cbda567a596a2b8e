package dev.slotwise.schema.rules;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.text.Phrases;
import java.util.Optional;

/**
 * One way to declare a bit field. A mask counts from the lowest bit of the slot's integer, so the
 * same bits of the file need another mask in a slot of another offset, size or byte order.
 *
 * @param order the slot's own byte order, if it states one
 */
record Spelling(String name, Span span, Optional<Endian> order, long mask) {
  /** Returns how a field reads the same value through another slot, if any mask lets it. */
  static Optional<Spelling> of(
      Slot field, Span span, Optional<Endian> order, Optional<Endian> layoutOrder) {
    Optional<Endian> before = orderOf(field.span(), field.order(), layoutOrder);
    Optional<Endian> after = orderOf(span, order, layoutOrder);
    if (field.isArray()
        || before.isEmpty()
        || after.isEmpty()
        || BitFields.checkMask(field).isPresent()) {
      return Optional.empty();
    }
    long mask = field.mask().orElseThrow();
    int lowest = Long.numberOfTrailingZeros(mask) / Byte.SIZE;
    int highest = BitFields.bytesToHold(mask) - 1;
    long newLowest = rankOf(positionOf(lowest, field.span(), before.get()), span, after.get());
    long newHighest = rankOf(positionOf(highest, field.span(), before.get()), span, after.get());
    if (newLowest < 0 || newHighest >= span.size() || newHighest - newLowest != highest - lowest) {
      return Optional.empty();
    }
    long moved = mask >>> (lowest * Byte.SIZE) << (newLowest * Byte.SIZE);
    return Optional.of(new Spelling(field.name(), span, order, moved));
  }

  /** Returns empty unless the span is an integer whose byte order is known, or does not matter. */
  private static Optional<Endian> orderOf(
      Span span, Optional<Endian> own, Optional<Endian> layoutOrder) {
    if (span.size() < 1 || span.size() > Long.BYTES) {
      return Optional.empty();
    }
    return span.size() == 1 ? Optional.of(Endian.LITTLE_ENDIAN) : own.or(() -> layoutOrder);
  }

  /** Returns the offset of an integer's byte. Rank 0 is its least significant. */
  private static long positionOf(int rank, Span span, Endian order) {
    return order == Endian.LITTLE_ENDIAN ? (long) span.offset() + rank : span.end() - 1 - rank;
  }

  private static long rankOf(long position, Span span, Endian order) {
    return order == Endian.LITTLE_ENDIAN ? position - span.offset() : span.end() - 1 - position;
  }

  /** Returns the annotations ready to paste, as in {@code mode with @Slot(..) @Bits(0xE00)}. */
  @Override
  public String toString() {
    String ordered = order.map(stated -> ", order = Endian." + stated).orElse("");
    return "%s with @Slot(offset = %s, size = %s%s) %s"
        .formatted(name, span.offset(), span.size(), ordered, Phrases.bits(mask));
  }
}
