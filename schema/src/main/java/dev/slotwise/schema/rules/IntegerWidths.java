package dev.slotwise.schema.rules;

import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.IntegerWidth;
import dev.slotwise.schema.Kind;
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
        slot.isBitField()
            ? Phrases.counted(stored.bits(), "bit")
            : Phrases.bytes(slot.elementSize());
    String wider = stored.naturalType().keyword();
    String stores = slot.name() + " stores " + width;
    if (stored.bits() > type.bits()) {
      int held = slot.isBitField() ? type.bits() : type.bytes();
      String fault = stores + ", but " + type.keyword() + " holds only " + held + ".";
      String remedy = "Return " + wider + (slot.isBitField() ? "." : ", or correct the size.");
      return Optional.of(Problem.at(slot, Annotation.SLOT, ErrorCode.WIDTH, fault, remedy));
    }
    if (!stored.fitsIn(type)) {
      boolean stated = slot.sign() == Sign.UNSIGNED;
      Annotation cause = stated ? Annotation.UNSIGNED : Annotation.BITS;
      String fault =
          "%s, unsigned, but %s cannot hold %s.".formatted(stores, type.keyword(), stored.max());
      String remedy =
          "Return " + wider + (stated ? ", or remove @Unsigned." : ", or mark it @Signed.");
      return Optional.of(Problem.at(slot, cause, ErrorCode.SIGN, fault, remedy));
    }
    if (slot.sign() == Sign.UNSTATED && !slot.isBitField() && stored.bits() < type.bits()) {
      long unsignedMax = new IntegerWidth(stored.bits(), false).max();
      String owner = slot.position().owner().localName();
      String reading =
          slot.kind() == Kind.INTEGER ? "into the wider " + type.keyword() : "as a count of steps";
      String fault = "%s reads %s %s, so its sign matters.".formatted(slot.name(), width, reading);
      String remedy =
          "Add @Signed (%s to %s) or @Unsigned (0 to %s), on the method or on %s."
              .formatted(stored.min(), stored.max(), unsignedMax, owner);
      return Optional.of(Problem.at(slot, Annotation.SLOT, ErrorCode.SIGN, fault, remedy));
    }
    return Optional.empty();
  }

  /** Checks a number whose encoding decides its sign and its bounds. */
  static Optional<Problem> checkDecoded(Slot slot, Primitive type) {
    Bounds stored = Bounds.storable(slot);
    if (Bounds.of(new IntegerWidth(type.bits(), true)).contains(stored.max())) {
      return Optional.empty();
    }
    String fault =
        "%s stores %s, but %s cannot hold all of those."
            .formatted(slot.name(), stored, type.keyword());
    String wider = stored.max().bitLength() < Integer.SIZE ? "int" : "long";
    return Optional.of(
        Problem.at(slot, Annotation.SLOT, ErrorCode.WIDTH, fault, "Return " + wider + "."));
  }
}
