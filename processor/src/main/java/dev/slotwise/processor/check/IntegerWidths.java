package dev.slotwise.processor.check;

import dev.slotwise.processor.problem.ErrorCode;
import dev.slotwise.processor.problem.Mark;
import dev.slotwise.processor.problem.Phrases;
import dev.slotwise.processor.problem.Problem;
import dev.slotwise.processor.schema.Primitive;
import dev.slotwise.processor.schema.Sign;
import dev.slotwise.processor.schema.Slot;
import dev.slotwise.processor.schema.StoredInteger;
import java.util.Optional;

/** A Java type holds every value of its stored integer, and the sign is never a guess. */
final class IntegerWidths {
  private IntegerWidths() {}

  static Optional<Problem> check(Slot slot, Primitive type) {
    StoredInteger stored = slot.storedInteger();
    String width =
        slot.mask().isPresent()
            ? Phrases.counted(stored.bits(), "bit")
            : Phrases.bytes(slot.elementSize());
    String wider = stored.naturalType().keyword();
    if (stored.bits() > type.bits()) {
      return Optional.of(
          Problem.at(
              slot,
              Mark.SLOT,
              ErrorCode.WIDTH,
              slot.name()
                  + " stores "
                  + width
                  + ", but "
                  + type.keyword()
                  + " holds only "
                  + (slot.mask().isPresent() ? type.bits() : type.bytes())
                  + ".",
              "Return " + wider + (slot.mask().isPresent() ? "." : ", or correct the size.")));
    }
    if (!stored.fitsIn(type)) {
      boolean stated = slot.sign() == Sign.UNSIGNED;
      return Optional.of(
          Problem.at(
              slot,
              stated ? Mark.UNSIGNED : Mark.BITS,
              ErrorCode.SIGN,
              slot.name()
                  + " stores "
                  + width
                  + ", unsigned, but "
                  + type.keyword()
                  + " cannot hold "
                  + stored.max()
                  + ".",
              "Return " + wider + (stated ? ", or remove @Unsigned." : ", or mark it @Signed.")));
    }
    if (slot.sign() == Sign.UNSTATED && slot.mask().isEmpty() && stored.bits() < type.bits()) {
      return Optional.of(
          Problem.at(
              slot,
              Mark.SLOT,
              ErrorCode.SIGN,
              slot.name()
                  + " reads "
                  + width
                  + " into the wider "
                  + type.keyword()
                  + ", so its sign matters.",
              "Add @Signed ("
                  + stored.min()
                  + " to "
                  + stored.max()
                  + ") or @Unsigned (0 to "
                  + new StoredInteger(stored.bits(), false).max()
                  + "), on the method or on "
                  + slot.origin().type().localName()
                  + "."));
    }
    return Optional.empty();
  }
}
