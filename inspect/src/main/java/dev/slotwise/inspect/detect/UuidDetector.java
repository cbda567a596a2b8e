package dev.slotwise.inspect.detect;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.ValueType.UuidType;
import java.util.Optional;
import java.util.function.Consumer;

/** Finds random UUIDs by the six bits that give their version and variant. */
record UuidDetector(Stretch stretch) implements Detector {
  private static final int SIZE = 16;
  private static final int VARIANT = 8;
  private static final int FIXED_BITS = 6;

  @Override
  public void claimAt(int offset, Consumer<Claim> claims) {
    if (offset + SIZE > stretch.end
        || !isWithin(offset + VARIANT, 0x80, 0xBF)
        || stretch.varying(offset, SIZE) < SIZE) {
      return;
    }
    Span span = new Span(offset, SIZE);
    for (Endian order : Column.ordersOf(SIZE)) {
      if (isWithin(offset + (order == Endian.BIG_ENDIAN ? 6 : 7), 0x40, 0x4F)) {
        Claim claim =
            stretch.claim(
                span,
                // A file of either order may hold a UUID of either.
                Optional.empty(),
                new Cost(Byte.SIZE * SIZE - FIXED_BITS, 1, 0),
                bits ->
                    Guess.of(
                        Topic.UUID,
                        Guess.slot(Topic.UUID, span, new UuidType()).order(order),
                        bits,
                        "random bytes with the marks of a UUID of version 4."));
        claims.accept(claim);
      }
    }
  }

  private boolean isWithin(int offset, int least, int most) {
    return stretch.lowest(offset) >= least && stretch.highest(offset) <= most;
  }
}
