package dev.slotwise.inspect;

import dev.slotwise.inspect.value.StoredNumber;
import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.Checksum;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.Term;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Works out what a checksum must hold. */
final class Checksums {

  private Checksums() {}

  /** See {@link ValueNode#expected}. */
  static Optional<Value> expectedIn(ValueNode node) {
    Optional<Checksum> checksum = node.slot().traits().checksum();
    if (checksum.isEmpty()) {
      return Optional.empty();
    }
    Optional<Absence> absence = node.absence();
    if (absence.isPresent()) {
      return absence
          .filter(error -> error.isError() && !isWaived(node.member.owner(), node.slot()))
          .map(error -> new Value.None(error.reason()));
    }
    Shape.Field field = node.member.field();
    Evaluator evaluator = Evaluator.summing(node);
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

  /**
   * Returns whether a checksum is there but its {@code when} is false. It then counts as matching,
   * even if it cannot be read.
   */
  static boolean isWaived(LayoutNode owner, Slot checksum) {
    Shape.Field field = owner.shape.fieldOf(checksum);
    Evaluator evaluator =
        checksum.isPart() ? Evaluator.placing(owner.placementOf(checksum)) : Evaluator.on(owner);
    return attempt(
            () ->
                field.condition().map(evaluator::holds).orElse(true)
                    && !field.checksumCondition().map(evaluator::holds).orElse(true))
        .orElse(false);
  }

  /**
   * Returns whether a checksum might have to hold something else than it does in another version of
   * the file. That sums no bytes.
   *
   * @param nextChange gives the first offset that differs, at or after an offset
   */
  static boolean mayDiffer(ValueNode one, ValueNode other, LongUnaryOperator nextChange) {
    Shape.Field field = one.member.field();
    return Stream.concat(field.computed().stream(), field.checksumCondition().stream())
        .anyMatch(
            term -> mayDiffer(term, Evaluator.summing(one), Evaluator.summing(other), nextChange));
  }

  private static boolean mayDiffer(
      Term term, Evaluator one, Evaluator other, LongUnaryOperator nextChange) {
    if (term instanceof Term.Digest digest) {
      Optional<Evaluator.Extent> covered = attempt(() -> one.coveredBy(digest));
      return !covered.equals(attempt(() -> other.coveredBy(digest)))
          || covered
              .filter(bytes -> nextChange.applyAsLong(bytes.start()) < bytes.start() + bytes.size())
              .isPresent();
    }
    if (term.walk().anyMatch(Term.Digest.class::isInstance)) {
      return term.operands().stream()
          .anyMatch(operand -> mayDiffer(operand, one, other, nextChange));
    }
    return !attempt(() -> one.number(term)).equals(attempt(() -> other.number(term)));
  }

  private static <T> Optional<T> attempt(Supplier<T> step) {
    try {
      return Optional.of(step.get());
    } catch (InspectException failure) {
      return Optional.empty();
    }
  }

  /** Returns some bytes in pieces, with the bits of a checksum as zeros. */
  static Iterable<ByteBuffer> piecesOf(Evaluator.Extent covered, ValueNode zeroed) {
    long end = covered.start() + covered.size();
    return () ->
        LongStream.iterate(covered.start(), start -> start < end, start -> start + Source.PIECE)
            .mapToObj(start -> piece(start, (int) Math.min(Source.PIECE, end - start), zeroed))
            .iterator();
  }

  private static ByteBuffer piece(long start, int size, ValueNode zeroed) {
    ByteBuffer piece = zeroed.source.read(start, size);
    long from = Math.max(start, zeroed.offset());
    long end = Math.min(start + size, zeroed.offset() + zeroed.size());
    if (from >= end) {
      return piece;
    }
    ByteBuffer copy = ByteBuffer.allocate(size).put(piece).flip();
    for (long at = from; at < end; at++) {
      int index = (int) (at - start);
      copy.put(index, (byte) (copy.get(index) & ~zeroed.maskOfByte(at - zeroed.offset())));
    }
    return copy;
  }
}
