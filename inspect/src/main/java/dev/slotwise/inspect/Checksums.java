package dev.slotwise.inspect;

import dev.slotwise.inspect.value.StoredNumber;
import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.Checksum;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.stream.IntStream;

/** Works out what a checksum must hold. */
final class Checksums {
  private static final int PIECE = 1 << 16;

  private Checksums() {}

  /** See {@link ValueNode#expected}. */
  static Optional<Value> expectedIn(ValueNode node) {
    Optional<Checksum> checksum = node.slot().traits().checksum();
    if (checksum.isEmpty()) {
      return Optional.empty();
    }
    Optional<Absence> absence = node.absence();
    if (absence.isPresent()) {
      return absence.filter(Absence::isError).map(error -> new Value.None(error.reason()));
    }
    Shape.Field field = node.member.field();
    Evaluator evaluator = new Evaluator(node.member.owner(), node.slot());
    try {
      if (!field.checksumCondition().map(evaluator::holds).orElse(true)) {
        return Optional.empty();
      }
      long sum = evaluator.number(field.computed().orElseThrow());
      return Optional.of(new Value.Whole(new StoredNumber(node.slot(), node.bits()).cut(sum)));
    } catch (InspectException failure) {
      return Optional.of(new Value.None("it cannot be worked out: " + failure.getMessage()));
    }
  }

  /** Returns some bytes of a layout in pieces, with the bits of one slot as zeros. */
  static Iterable<ByteBuffer> piecesOf(LayoutNode layout, int from, int to, Slot zeroed) {
    return () ->
        IntStream.iterate(from, start -> start < to, start -> start + PIECE)
            .mapToObj(start -> piece(layout, new Span(start, Math.min(PIECE, to - start)), zeroed))
            .iterator();
  }

  private static ByteBuffer piece(LayoutNode layout, Span span, Slot zeroed) {
    ByteBuffer piece = layout.source.read(layout.offset() + span.offset(), span.size());
    if (!span.overlaps(zeroed.span())) {
      return piece;
    }
    ByteBuffer copy = ByteBuffer.allocate(span.size()).put(piece).flip();
    long end = Math.min(span.end(), zeroed.span().end());
    for (int at = Math.max(span.offset(), zeroed.span().offset()); at < end; at++) {
      int index = at - span.offset();
      copy.put(index, (byte) (copy.get(index) & ~layout.layout().maskOfByte(zeroed, at)));
    }
    return copy;
  }
}
