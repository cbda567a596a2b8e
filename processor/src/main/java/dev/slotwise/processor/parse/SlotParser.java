package dev.slotwise.processor.parse;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Position;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.Sign;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.BooleanType;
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
import javax.lang.model.type.TypeKind;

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
          Annotation.TEXT,
          Annotation.SCALE,
          Annotation.ENCODED,
          Annotation.TIME,
          Annotation.PACKED,
          Annotation.RANGE,
          Annotation.HEX,
          Annotation.WHEN,
          Annotation.DERIVED,
          Annotation.CHECKSUM);

  /** Returns the slot, or empty if the method is none. */
  Optional<Slot> parse(Method method) {
    if (method.base().isEmpty()) {
      reportAnnotationsWithoutSlot(method.effective());
      return Optional.empty();
    }
    Member base = method.base().get();
    if (!base.has(Annotation.SLOT)) {
      return Optional.of(derived(method, base));
    }
    AnnotationUse annotation = base.find(Annotation.SLOT).orElseThrow();
    Span span = new Span(annotation.intValue("offset"), annotation.intValue("size"));
    List<Integer> counts =
        base.find(Annotation.COUNT).map(count -> count.ints("value")).orElse(List.of());
    int elementSize =
        counts.stream().reduce(span.size(), (size, count) -> size / Math.max(1, count));
    OptionalLong mask = Masks.of(base, elementSize);
    Optional<Problem> fault =
        strayBesideDerived(base)
            .or(() -> masks.check(base, elementSize))
            .or(() -> SlotDeclarations.check(method, counts, elementSize));
    fault.ifPresent(findings::report);
    Optional<ValueType> usable =
        fault.isPresent() ? Optional.empty() : typeParser.parse(method.effective(), base);
    ValueType type = usable.orElseGet(BytesType::new);
    SlotBuilder builder = Slot.builder(base.name(), span.offset(), span.size(), type);
    docs.dimensionsOf(method.effective(), counts)
        .forEach(dimension -> builder.dimension(dimension.name(), dimension.count()));
    annotation.constant("order", Endian.class).ifPresent(builder::order);
    mask.ifPresent(builder::mask);
    builder.overlay(base.has(Annotation.OVERLAY)).doc(docs.docOf(method));
    if (usable.isPresent()) {
      builder.wrapper(Returned.of(method.effective().type().getReturnType()).wrapper());
      new MeaningParser(findings, base).addTraits(builder);
    }
    Position position =
        usable.isPresent() ? base.position() : blamedPosition(method).orElse(base.position());
    Slot slot = builder.sign(signOf(method, builder.build(position))).build(position);
    masks.checkCodes(base, slot, elementSize).ifPresent(findings::report);
    return Optional.of(slot);
  }

  private Slot derived(Method method, Member base) {
    Optional<Problem> fault =
        strayBesideDerived(base).or(() -> SlotDeclarations.checkDerived(method));
    fault.ifPresent(findings::report);
    TypeKind returned = method.effective().type().getReturnType().getKind();
    ValueType type =
        switch (returned) {
          case BYTE, SHORT, INT, LONG -> new IntegerType(Primitive.valueOf(returned.name()));
          case BOOLEAN -> new BooleanType();
          // The rules refuse this, and say which types there are.
          default -> new BytesType();
        };
    return Slot.derived(
            base.name(), type, base.find(Annotation.DERIVED).orElseThrow().text("value"))
        .hex(base.has(Annotation.HEX))
        .doc(docs.docOf(method))
        .build(blamedPosition(method).orElse(base.position()));
  }

  private static Optional<Problem> strayBesideDerived(Member member) {
    return ON_METHODS.stream()
        .filter(
            other ->
                member.has(Annotation.DERIVED)
                    && member.has(other)
                    && other != Annotation.DERIVED
                    && other != Annotation.HEX)
        .findFirst()
        .map(
            other ->
                new Problem(
                    ErrorCode.MISPLACED,
                    Site.of(member.position(), other),
                    member.name()
                        + " is derived and takes no bytes, so "
                        + other
                        + " means nothing.",
                    "Remove " + other + " or @Derived."));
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

  /** An interface's default counts only where the sign would otherwise have to be stated. */
  private Sign signOf(Method method, Slot slot) {
    Member member = method.base().orElseThrow();
    Sign stated = signOn(member.element());
    boolean takesDefault =
        stated == Sign.UNSTATED
            && !slot.isBitField()
            && slot.kind().isCount()
            && slot.takesSign()
            && slot.elementSize()
                < (slot.kind() == Kind.INTEGER ? slot.primitive().bytes() : Long.BYTES);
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
