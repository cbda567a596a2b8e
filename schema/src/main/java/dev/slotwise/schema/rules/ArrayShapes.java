package dev.slotwise.schema.rules;

import dev.slotwise.schema.Dimension;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Phrases;
import java.math.BigInteger;
import java.util.Optional;

/** An array has few enough dimensions, none of them empty, and its elements divide its slot. */
final class ArrayShapes {
  private ArrayShapes() {}

  static Optional<Problem> check(Slot slot) {
    if (slot.dimensions().size() > Limits.DIMENSIONS) {
      String fault =
          "%s has %s dimensions; the limit is %s."
              .formatted(slot.name(), slot.dimensions().size(), Limits.DIMENSIONS);
      String remedy = "Make the inner dimensions a nested layout.";
      return Optional.of(Problem.at(slot, Annotation.COUNT, ErrorCode.LIMIT, fault, remedy));
    }
    BigInteger count = BigInteger.ONE;
    for (Dimension dimension : slot.dimensions()) {
      if (dimension.count() < 1) {
        return problem(
            slot,
            slot.name() + " has a dimension of " + dimension.count() + ".",
            "Give each a count of 1 or more.");
      }
      count = count.multiply(BigInteger.valueOf(dimension.count()));
    }
    if (slot.isPacked()) {
      return checkPacked(slot, count);
    }
    int size = slot.span().size();
    if (count.compareTo(BigInteger.valueOf(size)) > 0) {
      return problem(
          slot,
          slot.name() + " has " + count + " elements in only " + Phrases.bytes(size) + ".",
          "Lower @Count, or give the size of the whole array in @Slot.");
    }
    int over = size % slot.count();
    if (over != 0) {
      long elementSize =
          slot.nested()
              .map(nested -> nested.layout().size())
              .orElse(Math.max(slot.elementSize(), BitFields.bytesToHold(slot.mask().orElse(0))));
      return problem(
          slot,
          "%s has %s, which %s elements do not divide: %s left over."
              .formatted(slot.name(), Phrases.bytes(size), count, over),
          "Correct @Count, or the size: %s elements of %s take %s."
              .formatted(count, Phrases.bytes(elementSize), elementSize * slot.count()));
    }
    return Optional.empty();
  }

  private static Optional<Problem> checkPacked(Slot slot, BigInteger count) {
    int bits = slot.traits().packed().orElseThrow();
    BigInteger needed =
        count.multiply(BigInteger.valueOf(bits)).add(BigInteger.valueOf(7)).shiftRight(3);
    if (!slot.isArray() || slot.mask().isPresent()) {
      return packed(
          slot,
          " is packed, but " + (slot.isArray() ? "has @Bits too." : "has no @Count."),
          "Use @Packed with @Count for an array, and @Bits for a single value.");
    }
    if (checkPackedBits(slot).isPresent()) {
      return checkPackedBits(slot);
    }
    if (count.bitLength() >= Integer.SIZE) {
      return packed(
          slot,
          " has " + count + " elements; the limit is " + Integer.MAX_VALUE + ".",
          "Split it into several slots.");
    }
    if (!needed.equals(BigInteger.valueOf(slot.span().size()))) {
      String fault =
          " has %s, but %s elements of %s take %s."
              .formatted(
                  Phrases.bytes(slot.span().size()), count, Phrases.counted(bits, "bit"), needed);
      return packed(slot, fault, "Give size = " + needed + ", or correct @Count or @Packed.");
    }
    return Optional.empty();
  }

  static Optional<Problem> checkPackedBits(Slot slot) {
    int bits = slot.traits().packed().orElse(1);
    return bits < 1 || bits > Limits.PACKED_BITS
        ? packed(
            slot,
            " has elements of " + bits + " bits.",
            "Give from 1 to " + Limits.PACKED_BITS + ".")
        : Optional.empty();
  }

  private static Optional<Problem> packed(Slot slot, String fault, String remedy) {
    return Optional.of(
        Problem.at(slot, Annotation.PACKED, ErrorCode.PACKED, slot.name() + fault, remedy));
  }

  private static Optional<Problem> problem(Slot slot, String fault, String remedy) {
    return Optional.of(Problem.at(slot, Annotation.COUNT, ErrorCode.COUNT, fault, remedy));
  }
}
