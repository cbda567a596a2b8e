package dev.slotwise.inspect.detect;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Span;
import java.util.Optional;
import java.util.function.DoubleFunction;

/**
 * A detector's bid for some bytes. Most lose, so the slot and the words are made only on demand.
 *
 * @param order empty if the bytes read the same in either
 * @param weight how much better it explains the bytes than a gap would, which decides among claims
 * @param bits its evidence, as a {@link Guess} has it, which decides whether it is told at all
 */
public record Claim(
    Span span, Optional<Endian> order, double weight, double bits, DoubleFunction<Guess> guesser) {
  public Guess guess() {
    return guesser.apply(bits);
  }

  /** Returns the same claim with other evidence. */
  Claim withBits(double other) {
    return new Claim(span, order, weight, other, guesser);
  }

  /** Returns the same claim with more or less weight. */
  public Claim plus(double more) {
    return new Claim(span, order, weight + more, bits, guesser);
  }
}
