package dev.slotwise.schema.rules;

import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.Sign;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.text.Phrases;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** A slot's type suits its size, and it bears only the annotations that mean something for it. */
record ValueFit(Slot slot) {

  Optional<Problem> check() {
    return new Encodings(slot).check().or(this::checkKind).or(() -> new Meanings(slot).check());
  }

  private Optional<Problem> checkKind() {
    return switch (slot.kind()) {
      case INTEGER -> count(slot.primitive());
      case FLOAT -> floating(slot.primitive());
      case BOOLEAN -> atMostEightBytes().or(() -> noSign("a boolean"));
      case ENUM -> atMostEightBytes().or(() -> EnumCodes.checkFit(slot, slot.enumeration()));
      case SCALED, TIME -> count(Primitive.LONG);
      case DOS_TIME -> noSign("a DOS time");
      case FLAGS ->
          atMostEightBytes().or(() -> noSign("flags")).or(() -> EnumCodes.checkFlags(slot));
      case UUID -> uuid().or(() -> noSign("a UUID")).or(() -> noMask("a UUID"));
      case TEXT -> noNumber("text").or(() -> TextSlots.check(slot, slot.text()));
      case BYTES -> noNumber("raw bytes");
      case LAYOUT -> noMask("a layout").or(() -> nested(slot.layout()));
    };
  }

  private Optional<Problem> count(Primitive javaType) {
    if (slot.takesSign()) {
      return atMostEightBytes().or(() -> IntegerWidths.check(slot, javaType));
    }
    return (slot.isNumberInText() ? Optional.<Problem>empty() : atMostEightBytes())
        .or(() -> IntegerWidths.checkDecoded(slot, javaType));
  }

  private Optional<Problem> uuid() {
    return slot.elementSize() == 16
        ? Optional.empty()
        : problem(
            Annotation.SLOT,
            ErrorCode.WIDTH,
            hasSize() + ", but a UUID takes 16.",
            "Correct the size.");
  }

  private Optional<Problem> floating(Primitive javaType) {
    if (slot.elementSize() != javaType.bytes()
        && !slot.isEncodedAs(Encoding.HALF_FLOAT)
        && !slot.isPacked()) {
      return problem(
          Annotation.SLOT,
          ErrorCode.WIDTH,
          hasSize() + ", but a " + javaType.keyword() + " takes " + javaType.bytes() + ".",
          "Use float for 4 bytes and double for 8.");
    }
    return noSign("a " + javaType.keyword()).or(() -> noMask("a " + javaType.keyword()));
  }

  private Optional<Problem> nested(Layout layout) {
    String name = layout.name().localName();
    int size = layout.size();
    if (slot.isPart()) {
      return noNumber("a layout");
    }
    if (!layout.tail().isEmpty()
        || !layout.givens().isEmpty()
        || (size == 0 && !layout.parts().isEmpty())) {
      return problem(
          Annotation.SLOT,
          ErrorCode.PART,
          "%s is a slot, but %s has %s."
              .formatted(
                  slot.name(),
                  name,
                  !layout.givens().isEmpty()
                      ? "givens, which only a part can pass"
                      : layout.tail().isEmpty()
                          ? "no bytes of its own"
                          : "a tail, and so no fixed size"),
          "Hold it in a @Part. To read bytes of the head through it, use @Part(in = \"...\").");
    }
    if (slot.elementSize() != size && !declaresTheWrongSize(layout, slot.elementSize())) {
      int total = slot.span().size();
      String orCount = total % size == 0 && total > size ? ", or @Count(" + total / size + ")" : "";
      return problem(
          Annotation.SLOT,
          ErrorCode.NESTED_SIZE,
          hasSize() + ", but " + name + " declares " + size + ".",
          "Give the slot size = %s%s, or correct %s."
              .formatted((long) size * slot.count(), orCount, name));
    }
    return noNumber("a layout");
  }

  /**
   * Returns whether the nested layout's declared size is the mistake, because its own slots add up
   * to the room that it is given. The error is then reported once, on that layout.
   */
  static boolean declaresTheWrongSize(Layout nested, int room) {
    long reach =
        Stream.concat(
                Claim.allOf(nested).stream().map(Claim::span),
                nested.slots().stream().map(Slot::span))
            .mapToLong(Span::end)
            .max()
            .orElse(0);
    return nested.size() < 1
        || (nested.impliesGaps() ? nested.size() < reach && reach <= room : reach == room);
  }

  private Optional<Problem> atMostEightBytes() {
    return slot.elementSize() > Long.BYTES
        ? problem(
            Annotation.SLOT,
            ErrorCode.WIDTH,
            hasSize() + ", but a number has at most 8.",
            slot.mask().isPresent()
                ? "Give the offset and size of the bytes that hold its bits, and a mask that counts from the lowest bit of those."
                : slot.isPart()
                    ? "Give the bytes of one number. For several, return a List with each; for raw bytes, a ByteBuffer."
                    : "Correct the size, make it an array with @Count, or return byte[].")
        : Optional.empty();
  }

  private Optional<Problem> noNumber(String kind) {
    if (slot.order().isPresent()) {
      return problem(
          Annotation.SLOT,
          ErrorCode.MISPLACED,
          slot.name() + " holds " + kind + ", for which a slot's byte order means nothing.",
          "Remove order: a nested layout states its own, and a charset has one.");
    }
    return noSign(kind).or(() -> noMask(kind));
  }

  private Optional<Problem> noSign(String kind) {
    return slot.sign() == Sign.UNSTATED
        ? Optional.empty()
        : meaningless(slot.sign() == Sign.SIGNED ? Annotation.SIGNED : Annotation.UNSIGNED, kind);
  }

  private Optional<Problem> noMask(String kind) {
    return slot.isBitField()
        ? meaningless(slot.isPacked() ? Annotation.PACKED : Annotation.BITS, kind)
        : Optional.empty();
  }

  private Optional<Problem> meaningless(Annotation annotation, String kind) {
    return problem(
        annotation,
        ErrorCode.MISPLACED,
        slot.name() + " holds " + kind + ", for which " + annotation + " means nothing.",
        "Remove " + annotation + ", or return an integer.");
  }

  private String hasSize() {
    String each = slot.isArray() ? " for each of its " + slot.count() + " elements" : "";
    return slot.name() + " has " + Phrases.bytes(slot.elementSize()) + each;
  }

  private Optional<Problem> problem(
      Annotation annotation, ErrorCode code, String fault, String remedy) {
    return Optional.of(Problem.at(slot, annotation, code, fault, remedy));
  }
}
