package dev.slotwise.processor.parse;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.PartBuilder;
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
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads a method's annotations into a slot. */
record SlotParser(Masks masks, Findings findings, KnownDocs docs, TypeParser typeParser) {
  /** Each member has one of these. */
  static final List<Annotation> PLACING =
      List.of(Annotation.SLOT, Annotation.PART, Annotation.GIVEN, Annotation.DERIVED);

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
          Annotation.CHECKSUM,
          Annotation.PART,
          Annotation.GIVEN);

  /** Returns the slot, or empty if the method is none. */
  Optional<Slot> parse(Method method) {
    if (method.base().isEmpty()) {
      reportAnnotationsWithoutSlot(method.effective());
      return Optional.empty();
    }
    Member base = method.base().get();
    if (!base.has(Annotation.SLOT)) {
      return Optional.of(base.has(Annotation.PART) ? part(method, base) : unstored(method, base));
    }
    AnnotationUse annotation = base.find(Annotation.SLOT).orElseThrow();
    Span span = new Span(annotation.intValue("offset"), annotation.intValue("size"));
    List<Integer> counts =
        base.find(Annotation.COUNT).map(count -> count.ints("value")).orElse(List.of());
    int elementSize =
        counts.stream().reduce(span.size(), (size, count) -> size / Math.max(1, count));

    Optional<Problem> fault =
        SlotDeclarations.checkStrays(base)
            .or(() -> masks.check(base, elementSize))
            .or(() -> SlotDeclarations.check(method, counts, elementSize));
    fault.ifPresent(findings::report);
    Optional<ValueType> usable =
        fault.isPresent() ? Optional.empty() : typeParser.parse(method.effective(), base);
    ValueType type = usable.orElseGet(BytesType::new);
    SlotBuilder builder = Slot.builder(base.name(), span.offset(), span.size(), type);
    docs.dimensionsOf(method.effective(), counts)
        .forEach(dimension -> builder.dimension(dimension.name(), dimension.count()));
    return Optional.of(finish(method, builder, usable.isPresent(), elementSize));
  }

  private Slot part(Method method, Member base) {
    PartBuilder place =
        PartParser.parse(
            base.find(Annotation.PART).orElseThrow(),
            Returned.isList(method.effective().type().getReturnType()));
    int elementSize = place.build().constantSize().orElse(0);
    Optional<Problem> fault =
        SlotDeclarations.checkStrays(base)
            .or(() -> masks.check(base, elementSize))
            .or(() -> SlotDeclarations.checkPart(method, elementSize));
    fault.ifPresent(findings::report);
    Optional<ValueType> usable =
        fault.isPresent() ? Optional.empty() : typeParser.parse(method.effective(), base);
    return finish(
        method,
        Slot.part(base.name(), usable.orElseGet(BytesType::new), place),
        usable.isPresent(),
        elementSize);
  }

  /** Adds what slots and parts have in common. */
  private Slot finish(Method method, SlotBuilder builder, boolean isUsable, int elementSize) {
    Member base = method.base().orElseThrow();
    base.find(Annotation.SLOT)
        .or(() -> base.find(Annotation.PART))
        .flatMap(use -> use.constant("order", Endian.class))
        .ifPresent(builder::order);
    Masks.of(base, elementSize).ifPresent(builder::mask);
    builder.overlay(base.has(Annotation.OVERLAY)).doc(docs.docOf(method));
    if (isUsable) {
      builder.wrapper(Returned.ofPart(method.effective().type().getReturnType()).wrapper());
      new MeaningParser(findings, base).addTraits(builder);
    }
    Position position = isUsable ? base.position() : blamedPosition(method).orElse(base.position());
    Slot slot = builder.sign(signOf(method, builder.build(position))).build(position);
    masks.checkCodes(base, slot, elementSize).ifPresent(findings::report);
    return slot;
  }

  /** Reads a given or a derived value. */
  private Slot unstored(Method method, Member base) {
    Optional<Problem> fault =
        SlotDeclarations.checkStrays(base).or(() -> SlotDeclarations.checkUnstored(method));
    fault.ifPresent(findings::report);
    TypeMirror returned = method.effective().type().getReturnType();
    TypeMirror held = Returned.argumentOfOptional(returned);
    // A type that is not generated yet may turn out to be either.
    boolean mayBeEnumOrLayout =
        held.getKind() == TypeKind.ERROR
            || TypeNames.declaration(held)
                .filter(
                    type ->
                        type.getKind() == ElementKind.ENUM
                            || AnnotationUse.isOn(type, Annotation.LAYOUT))
                .isPresent();
    ValueType type =
        switch (returned.getKind()) {
          case BYTE, SHORT, INT, LONG ->
              new IntegerType(Primitive.valueOf(returned.getKind().name()));
          case BOOLEAN -> new BooleanType();
          // The rules refuse raw bytes, and say which types there are.
          default ->
              base.has(Annotation.GIVEN) && fault.isEmpty() && mayBeEnumOrLayout
                  ? typeParser.parse(method.effective(), base).orElseGet(BytesType::new)
                  : new BytesType();
        };
    return base.find(Annotation.DERIVED)
        .map(derived -> Slot.derived(base.name(), type, derived.text("value")))
        .orElseGet(() -> Slot.given(base.name(), type))
        .hex(base.has(Annotation.HEX))
        .doc(docs.docOf(method))
        .build(blamedPosition(method).orElse(base.position()));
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
      if (PLACING.stream().anyMatch(other::has)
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
