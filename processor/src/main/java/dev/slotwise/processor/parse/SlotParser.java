package dev.slotwise.processor.parse;

import dev.slotwise.processor.problem.ErrorCode;
import dev.slotwise.processor.problem.Mark;
import dev.slotwise.processor.problem.Phrases;
import dev.slotwise.processor.problem.Problem;
import dev.slotwise.processor.problem.Site;
import dev.slotwise.processor.schema.Endian;
import dev.slotwise.processor.schema.Origin;
import dev.slotwise.processor.schema.Sign;
import dev.slotwise.processor.schema.Slot;
import dev.slotwise.processor.schema.Span;
import dev.slotwise.processor.schema.ValueType;
import dev.slotwise.processor.schema.ValueType.BytesType;
import dev.slotwise.processor.schema.ValueType.IntegerType;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads a method's annotations into a slot. */
final class SlotParser {
  static final List<Mark> METHOD_MARKS =
      List.of(
          Mark.SLOT, Mark.COUNT, Mark.SIGNED, Mark.UNSIGNED, Mark.BITS, Mark.OVERLAY, Mark.TEXT);

  private final Toolchain toolchain;
  private final Findings findings;
  private final Prose prose;
  private final TypeParser typeParser;

  SlotParser(Toolchain toolchain, Findings findings, Prose prose, TypeParser typeParser) {
    this.toolchain = toolchain;
    this.findings = findings;
    this.prose = prose;
    this.typeParser = typeParser;
  }

  /** Returns the slot, or empty if the method is none. */
  Optional<Slot> parse(Method method) {
    if (method.base().isEmpty()) {
      reportMarksWithoutSlot(method.effective());
      return Optional.empty();
    }
    Member base = method.base().get();
    MarkUse mark = base.find(Mark.SLOT).orElseThrow();
    Span span = new Span(mark.intValue("offset"), mark.intValue("size"));
    List<Integer> counts =
        base.find(Mark.COUNT).map(count -> count.ints("value")).orElse(List.of());
    int elementSize =
        counts.stream().reduce(span.size(), (size, count) -> size / Math.max(1, count));
    OptionalLong mask = maskOf(base, elementSize);
    Optional<Problem> fault =
        SlotDeclarations.check(method, counts).or(() -> signExtendedMask(base, mask, elementSize));
    fault.ifPresent(
        problem ->
            findings.report(problem.code(), problem.site(), problem.fault(), problem.remedy()));
    Optional<ValueType> usable =
        fault.isPresent() ? Optional.empty() : typeParser.parse(method.effective(), base);
    ValueType type = usable.orElseGet(BytesType::new);
    return Optional.of(
        new Slot(
            base.name(),
            span,
            type,
            prose.dimensionsOf(method.effective(), counts),
            mark.constant("order", Endian.class),
            signOf(method, type, mask, elementSize),
            mask,
            base.has(Mark.OVERLAY),
            prose.docOf(method),
            usable.isPresent() ? base.origin() : blamedOrigin(method).orElse(base.origin())));
  }

  /** A stand-in takes the place of the declaration at fault, so that no rule blames it again. */
  private Optional<Origin> blamedOrigin(Method method) {
    return method.declarations().stream().map(Member::origin).filter(findings::blames).findFirst();
  }

  private void reportMarksWithoutSlot(Member member) {
    METHOD_MARKS.stream()
        .filter(member::has)
        .findFirst()
        .ifPresent(
            mark ->
                findings.report(
                    member.isAbstract() ? ErrorCode.MISSING_SLOT : ErrorCode.MISPLACED,
                    Site.of(member.origin(), mark),
                    member.name()
                        + " has "
                        + mark
                        + ", but "
                        + (member.isAbstract() ? "no @Slot." : "is no slot: it has a body."),
                    remedyWithoutSlot(member, mark)));
  }

  private static String remedyWithoutSlot(Member member, Mark mark) {
    if (!member.isAbstract()) {
      return "Remove " + mark + ".";
    }
    return member.name().endsWith("Code")
        ? "Add @Slot(offset, size); or, if this is the code of an enum slot, keep "
            + mark
            + " on that slot alone."
        : "Add @Slot(offset, size).";
  }

  private static OptionalLong maskOf(Member member, int elementSize) {
    Optional<MarkUse> bits = member.find(Mark.BITS);
    if (bits.isEmpty()) {
      return OptionalLong.empty();
    }
    long mask = bits.get().longValue("value");
    // Java has sign-extended an int literal such as 0x8000_0000; in four bytes it can mean only one
    // thing.
    return OptionalLong.of(
        elementSize == Integer.BYTES && mask == (int) mask
            ? Integer.toUnsignedLong((int) mask)
            : mask);
  }

  private Optional<Problem> signExtendedMask(Member member, OptionalLong stated, int elementSize) {
    long mask = stated.orElse(0);
    boolean suspect = mask < 0 && mask == (int) mask && elementSize > Integer.BYTES;
    // Without the source to tell an int from a long, 33 bits or more are plausible only in a long.
    if (suspect
        && toolchain
            .trees()
            .map(trees -> trees.hasIntValue(member.element(), Mark.BITS))
            .orElseGet(() -> !isLong(member.type().getReturnType()))) {
      return Optional.of(
          new Problem(
              ErrorCode.MASK,
              Site.of(member.origin(), Mark.BITS),
              "The mask of "
                  + member.name()
                  + " is a negative int, which Java extends to "
                  + Phrases.hex(mask)
                  + ".",
              "Write it as a long: add L, as in "
                  + Phrases.hex(Integer.toUnsignedLong((int) mask))
                  + "L."));
    }
    return Optional.empty();
  }

  private static boolean isLong(TypeMirror type) {
    return type.getKind() == TypeKind.LONG
        || Names.declaration(type).stream()
            .flatMap(declaration -> declaration.getRecordComponents().stream())
            .anyMatch(
                component -> component.getAccessor().getReturnType().getKind() == TypeKind.LONG);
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
    Sign sign = signOn(Names.typeAround(base.element()));
    for (Member other : method.declarations()) {
      Sign its = signOn(Names.typeAround(other.element()));
      if (other.has(Mark.SLOT) && sign != Sign.UNSTATED && its != Sign.UNSTATED && its != sign) {
        Mark kept = sign == Sign.SIGNED ? Mark.SIGNED : Mark.UNSIGNED;
        String first = base.origin().type().localName();
        findings.report(
            ErrorCode.SIGN,
            Site.of(other.origin(), Mark.SLOT),
            base.name()
                + " is "
                + kept
                + " by the default of "
                + first
                + ", but "
                + other.origin().type().localName()
                + " declares it with the opposite default.",
            "Remove this declaration. For another reading of the bytes, add an @Overlay of another name.");
      }
    }
    return sign;
  }

  private static Sign signOn(Element element) {
    if (MarkUse.isOn(element, Mark.SIGNED)) {
      return Sign.SIGNED;
    }
    return MarkUse.isOn(element, Mark.UNSIGNED) ? Sign.UNSIGNED : Sign.UNSTATED;
  }
}
