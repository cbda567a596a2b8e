package dev.slotwise.schema.rules;

import dev.slotwise.schema.IntegerWidth;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.Sign;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Phrases;
import java.util.Optional;

/** A Java type holds every value of its stored integer, and the sign is never a guess. */
final class IntegerWidths {
  private IntegerWidths() {}

  static Optional<Problem> check(Slot slot, Primitive type) {
    IntegerWidth stored = slot.width();
    String width =
        slot.mask().isPresent()
            ? Phrases.counted(stored.bits(), "bit")
            : Phrases.bytes(slot.elementSize());
    String wider = stored.naturalType().keyword();
    if (stored.bits() > type.bits()) {
      return Optional.of(
          Problem.at(
              slot,
              Annotation.SLOT,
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
              stated ? Annotation.UNSIGNED : Annotation.BITS,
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
              Annotation.SLOT,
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
                  + new IntegerWidth(stored.bits(), false).max()
                  + "), on the method or on "
                  + slot.position().owner().localName()
                  + "."));
    }
    return Optional.empty();
  }
}
