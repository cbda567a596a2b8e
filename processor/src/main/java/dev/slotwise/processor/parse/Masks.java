package dev.slotwise.processor.parse;

import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Position;
import dev.slotwise.schema.Sign;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.rules.Annotation;
import dev.slotwise.schema.rules.ErrorCode;
import dev.slotwise.schema.rules.Problem;
import dev.slotwise.schema.rules.Site;
import dev.slotwise.schema.text.Phrases;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeKind;

/**
 * Reads either form of {@code @Bits} into a mask, and refuses numbers whose sign is in doubt.
 *
 * @param checkedElsewhere whether a method belongs to a parent or a compiled layout
 */
record Masks(Toolchain toolchain, Predicate<Member> checkedElsewhere) {
  private static final String FORMS =
      "Write either a mask, as in @Bits(0x70), or a run, as in @Bits(from = 4, count = 3).";

  /** Returns a method's mask. A misused {@code @Bits} gives 0, so that it still shares its slot. */
  static OptionalLong of(Member member, int elementSize) {
    Optional<AnnotationUse> found = member.find(Annotation.BITS);
    if (found.isEmpty()) {
      return OptionalLong.empty();
    }
    AnnotationUse bits = found.get();
    if (checkForm(member, bits).isPresent()) {
      return OptionalLong.of(0);
    }
    if (!bits.has("value")) {
      return OptionalLong.of(-1L >>> (Long.SIZE - bits.intValue("count")) << bits.intValue("from"));
    }
    long mask = bits.longValue("value");
    // Java extends the sign of an int such as 0x8000_0000. A slot of four bytes drops those bits.
    return OptionalLong.of(
        elementSize == Integer.BYTES && mask == (int) mask
            ? Integer.toUnsignedLong((int) mask)
            : mask);
  }

  Optional<Problem> check(Member member, int elementSize) {
    return member
        .find(Annotation.BITS)
        .flatMap(bits -> checkForm(member, bits).or(() -> checkSign(member, bits, elementSize)));
  }

  private static Optional<Problem> checkForm(Member member, AnnotationUse bits) {
    String subject = "The @Bits of " + member.name();
    boolean isRun = bits.has("from") || bits.has("count");
    if (bits.has("value") == isRun) {
      return problem(
          member,
          subject + (isRun ? " has both a mask and a run." : " has neither a mask nor a run."),
          FORMS);
    }
    if (!isRun) {
      return Optional.empty();
    }
    if (bits.has("from") != bits.has("count")) {
      return problem(
          member,
          subject + (bits.has("from") ? " has from, but no count." : " has count, but no from."),
          "Give both: the run's lowest bit, and its number of bits.");
    }
    int from = bits.intValue("from");
    int count = bits.intValue("count");
    if (from < 0 || count < 1 || (long) from + count > Long.SIZE) {
      return problem(
          member,
          subject + " has from = " + from + ", count = " + count + ", which no integer holds.",
          "Give a count of 1 or more, and keep the run within bits 0 to 63.");
    }
    return Optional.empty();
  }

  /** The int 0x8000_0000 and the long 0xFFFF_FFFF_8000_0000L differ only in the source text. */
  private Optional<Problem> checkSign(Member member, AnnotationUse bits, int elementSize) {
    long mask = bits.has("value") ? bits.longValue("value") : 0;
    boolean mayBeExtended = mask >= Integer.MIN_VALUE && mask == -Long.lowestOneBit(mask);
    if (mask >= 0
        || !mayBeExtended
        || elementSize <= Integer.BYTES
        || checkedElsewhere.test(member)) {
      return Optional.empty();
    }
    Optional<TypeKind> written =
        toolchain.trees().flatMap(trees -> trees.typeOfValue(member.element(), Annotation.BITS, 0));
    if (written.equals(Optional.of(TypeKind.LONG))) {
      return Optional.empty();
    }
    int from = Long.numberOfTrailingZeros(mask);
    int top = Math.min(elementSize, Long.BYTES) * Byte.SIZE;
    return problem(
        member,
        (written.isPresent()
                ? "The mask of %s is a negative int, which Java extends to %s."
                : "The mask of %s is %s, and this build cannot see whether Java extended it from a negative int.")
            .formatted(member.name(), Phrases.hex(mask)),
        "Write %s if it ends with bit 31, or %s if it ends with bit %s."
            .formatted(
                Phrases.run(from, Integer.SIZE - from), Phrases.run(from, top - from), top - 1));
  }

  /**
   * Refuses a code such as 0x8000_0000 without its L. Java makes it negative, and in eight unsigned
   * bytes the ordinary range check would let that pass.
   */
  Optional<Problem> checkCodes(Member member, Slot slot, int elementSize) {
    if (slot.constants().isEmpty()
        || elementSize != Long.BYTES
        || slot.isBitField()
        || slot.sign() == Sign.SIGNED
        || checkedElsewhere.test(member)) {
      return Optional.empty();
    }
    for (Enumeration.Constant constant : slot.enumeration().constants()) {
      for (int repeat = 0; repeat < constant.codes().size(); repeat++) {
        long code = constant.codes().get(repeat).first();
        if (code < 0 && code == (int) code && !isWrittenAsLong(constant.position(), repeat)) {
          return Optional.of(
              Problem.at(
                  slot,
                  Annotation.SLOT,
                  ErrorCode.CODE,
                  "%s stores unsigned numbers, but the code of %s is %s."
                      .formatted(slot.name(), constant.name(), code),
                  "If the code is the literal %s, add L to it; if it is %s, mark the slot @Signed."
                      .formatted(
                          Phrases.hex(Integer.toUnsignedLong((int) code)), Phrases.hex(code))));
        }
      }
    }
    return Optional.empty();
  }

  private boolean isWrittenAsLong(Position constant, int repeat) {
    Element element =
        toolchain.find(constant.owner()).orElseThrow().getEnclosedElements().get(constant.index());
    return toolchain
        .trees()
        .flatMap(trees -> trees.typeOfValue(element, Annotation.CODE, repeat))
        .equals(Optional.of(TypeKind.LONG));
  }

  private static Optional<Problem> problem(Member member, String fault, String remedy) {
    return Optional.of(
        new Problem(ErrorCode.MASK, Site.of(member.position(), Annotation.BITS), fault, remedy));
  }
}
