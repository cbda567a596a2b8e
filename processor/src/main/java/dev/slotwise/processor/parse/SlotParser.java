package dev.slotwise.processor.parse;

import dev.slotwise.processor.problem.ErrorCode;
import dev.slotwise.processor.problem.Mark;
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

/** Reads a method's annotations into a slot. */
final class SlotParser {
  static final List<Mark> METHOD_MARKS =
      List.of(
          Mark.SLOT, Mark.COUNT, Mark.SIGNED, Mark.UNSIGNED, Mark.BITS, Mark.OVERLAY, Mark.TEXT);

  private final Masks masks;
  private final Findings findings;
  private final Prose prose;
  private final TypeParser typeParser;

  SlotParser(Masks masks, Findings findings, Prose prose, TypeParser typeParser) {
    this.masks = masks;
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
            prose.dimensionsOf(method.effective(), counts),
            mark.constant("order", Endian.class),
            signOf(method, type, mask, elementSize),
            mask,
            base.has(Mark.OVERLAY),
            prose.docOf(method),
            usable.isPresent() ? base.origin() : blamedOrigin(method).orElse(base.origin()));
    masks.checkCodes(base, slot, elementSize).ifPresent(findings::report);
    return Optional.of(slot);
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
