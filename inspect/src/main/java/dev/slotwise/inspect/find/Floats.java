package dev.slotwise.inspect.find;

import dev.slotwise.inspect.InspectException;
import dev.slotwise.inspect.find.BinaryReading.Stored;
import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Slot;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.Optional;

/** The bits with which a slot of floats holds a typed number. */
record Floats(Slot slot) {
  /** Returns the nearest float, unless that is another whole number, or a half float is too far. */
  Optional<Stored> nearest(TypedNumber number) {
    boolean mayLoseDigits = !number.isWhole() && !slot.isEncodedAs(Encoding.HALF_FLOAT);
    return bitsOf(number.value())
        .filter(bits -> mayLoseDigits || roundsTo(bits, number))
        .map(Stored::exactly);
  }

  /** Returns all the floats that round to a number's digits; for zero, those that are positive. */
  Optional<Stored> roundingTo(TypedNumber number) {
    boolean isNegative = number.value().signum() < 0;
    // The bits of a float rise with its distance from zero. The nearest float to either end may
    // lie just outside, and then its neighbour is taken.
    Optional<Long> inner =
        bitsOf(isNegative ? number.most() : number.least().max(BigDecimal.ZERO))
            .map(bits -> roundsTo(bits, number) ? bits : bits + 1);
    Optional<Long> outer =
        bitsOf(isNegative ? number.least() : number.most())
            .map(bits -> roundsTo(bits, number) ? bits : bits - 1);
    return inner
        .flatMap(least -> outer.map(most -> new Stored(least, most)))
        .filter(bits -> bits.least() <= bits.most());
  }

  private Optional<Long> bitsOf(BigDecimal number) {
    try {
      return Optional.of(Slots.stored(slot, Slots.codecOf(slot).parse(number.toString())));
    } catch (InspectException tooLargeOrSmall) {
      return Optional.empty();
    }
  }

  private boolean roundsTo(long bits, TypedNumber number) {
    ByteBuffer element = ByteBuffer.allocate(slot.span().size());
    Slots.bitsOf(slot).write(element, bits);
    return Slots.codecOf(slot).read(element) instanceof Value.Real real
        && number.isRoundedFrom(new BigDecimal(real.number()));
  }
}
