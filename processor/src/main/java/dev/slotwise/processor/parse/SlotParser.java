package dev.slotwise.processor.parse;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Position;
import dev.slotwise.schema.Sign;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.BytesType;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.rules.Annotation;
import dev.slotwise.schema.rules.ErrorCode;
import dev.slotwise.schema.rules.Problem;
import dev.slotwise.schema.rules.Site;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import javax.lang.model.element.Element;

/** Reads a method's annotations into a slot. */
record SlotParser(Masks masks, Findings findings, KnownDocs docs, TypeParser typeParser) {
  static final List<Annotation> ON_METHODS =
      List.of(
          Annotation.SLOT,
          Annotation.COUNT,
          Annotation.SIGNED,
          Annotation.UNSIGNED,
          Annotation.BITS,
          Annotation.OVERLAY,
          Annotation.TEXT);

  /** Returns the slot, or empty if the method is none. */
  Optional<Slot> parse(Method method) {
    if (method.base().isEmpty()) {
      reportAnnotationsWithoutSlot(method.effective());
      return Optional.empty();
    }
    Member base = method.base().get();
    AnnotationUse annotation = base.find(Annotation.SLOT).orElseThrow();
    Span span = new Span(annotation.intValue("offset"), annotation.intValue("size"));
    List<Integer> counts =
        base.find(Annotation.COUNT).map(count -> count.ints("value")).orElse(List.of());
    int elementSize =
        counts.stream().reduce(span.size(), (size, count) -> size / Math.max(1, count));
    OptionalLong mask = Masks.of(base, elementSize);
    Optional<Problem> fault =
        masks
            .check(base, elementSize)
            .or(() -> SlotDeclarations.check(method, counts, elementSize));
    fault.ifPresent(findings::report);
    Optional<ValueType> usable =
        fault.isPresent() ? Optional.empty() : typeParser.parse(method.effective(), base);
    ValueType type = usable.orElseGet(BytesType::new);
    Slot slot =
        new Slot(
            base.name(),
            span,
            type,
            docs.dimensionsOf(method.effective(), counts),
            annotation.constant("order", Endian.class),
            signOf(method, type, mask, elementSize),
            mask,
            base.has(Annotation.OVERLAY),
            docs.docOf(method),
            usable.isPresent() ? base.position() : blamedPosition(method).orElse(base.position()));
    masks.checkCodes(base, slot, elementSize).ifPresent(findings::report);
    return Optional.of(slot);
  }

  /**
   * Returns the position of the declaration that has an error already. The placeholder slot is
   * given that position, so that the rules report no second error for it.
   */
  private Optional<Position> blamedPosition(Method method) {
    return method.declarations().stream()
        .map(Member::position)
        .filter(findings::blames)
        .findFirst();
  }

  private void reportAnnotationsWithoutSlot(Member member) {
    Optional<Annotation> found = ON_METHODS.stream().filter(member::has).findFirst();
    if (found.isPresent()) {
      String lack = member.isAbstract() ? "no @Slot." : "is no slot: it has a body.";
      findings.report(
          member.isAbstract() ? ErrorCode.MISSING_SLOT : ErrorCode.MISPLACED,
          Site.of(member.position(), found.get()),
          member.name() + " has " + found.get() + ", but " + lack,
          remedyWithoutSlot(member, found.get()));
    }
  }

  private static String remedyWithoutSlot(Member member, Annotation annotation) {
    if (!member.isAbstract()) {
      return "Remove " + annotation + ".";
    }
    return member.name().endsWith("Code")
        ? "Add @Slot(offset, size); or, if this is the code of an enum slot, keep %s on that slot alone."
            .formatted(annotation)
        : "Add @Slot(offset, size).";
  }

  private Sign signOf(Method method, ValueType type, OptionalLong mask, int elementSize) {
    Member member = method.base().orElseThrow();
    Sign stated = signOn(member.element());

    boolean takesDefault =
        stated == Sign.UNSTATED
            && mask.isEmpty()
            && type.stored() instanceof IntegerType integer
            && elementSize < integer.javaType().bytes();
    return takesDefault ? defaultSign(method, member) : stated;
  }

  /** An interface that declares the slot again must not give it the opposite default. */
  private Sign defaultSign(Method method, Member base) {
    Sign sign = signOn(TypeNames.typeAround(base.element()));
    for (Member other : method.declarations()) {
      Sign its = signOn(TypeNames.typeAround(other.element()));
      if (other.has(Annotation.SLOT)
          && sign != Sign.UNSTATED
          && its != Sign.UNSTATED
          && its != sign) {
        Annotation kept = sign == Sign.SIGNED ? Annotation.SIGNED : Annotation.UNSIGNED;
        String first = base.ownerName();
        findings.report(
            ErrorCode.SIGN,
            Site.of(other.position(), Annotation.SLOT),
            "%s is %s by the default of %s, but %s declares it with the opposite default."
                .formatted(base.name(), kept, first, other.ownerName()),
            "Remove this declaration. For another reading of the bytes, add an @Overlay of another name.");
      }
    }
    return sign;
  }

  private static Sign signOn(Element element) {
    if (AnnotationUse.isOn(element, Annotation.SIGNED)) {
      return Sign.SIGNED;
    }
    return AnnotationUse.isOn(element, Annotation.UNSIGNED) ? Sign.UNSIGNED : Sign.UNSTATED;
  }
}
