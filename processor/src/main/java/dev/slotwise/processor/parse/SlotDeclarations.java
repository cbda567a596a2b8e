package dev.slotwise.processor.parse;

import dev.slotwise.processor.problem.ErrorCode;
import dev.slotwise.processor.problem.Mark;
import dev.slotwise.processor.problem.Phrases;
import dev.slotwise.processor.problem.Problem;
import dev.slotwise.processor.problem.Site;
import dev.slotwise.processor.schema.Signature;
import java.util.List;
import java.util.Optional;

/** Whether a slot's method is declared so that a getter can implement it. */
final class SlotDeclarations {
  private SlotDeclarations() {}

  static Optional<Problem> check(Method method, List<Integer> counts, int elementSize) {
    Member base = method.base().orElseThrow();
    String name = base.name();
    if (!base.isAbstract()) {
      return problem(
          base,
          Mark.SLOT,
          ErrorCode.MISPLACED,
          name + " has a body, so it cannot be a slot.",
          "Remove the body and its modifier, or remove @Slot.");
    }
    if (!method.effective().isAbstract()) {
      return problem(
          method.effective(),
          Mark.SLOT,
          ErrorCode.OVERRIDE,
          "The default method "
              + name
              + " overrides a slot of "
              + base.origin().type().localName()
              + ", whose bytes could then not be read.",
          "Rename the method.");
    }
    if (!base.element().getTypeParameters().isEmpty()) {
      return problem(
          base,
          Mark.SLOT,
          ErrorCode.TYPE,
          name + " has type parameters, but a slot's type is fixed.",
          "Remove them.");
    }
    if (base.has(Mark.SIGNED) && base.has(Mark.UNSIGNED)) {
      return problem(
          base,
          Mark.UNSIGNED,
          ErrorCode.SIGN,
          name + " is both @Signed and @Unsigned.",
          "Remove one.");
    }
    return checkIndexes(base, counts)
        .or(() -> checkRivals(method, base, elementSize))
        .or(() -> checkOverrides(method, base, elementSize));
  }

  /** Neither of two unrelated declarations inherits from the other, so each must say it all. */
  private static Optional<Problem> checkRivals(Method method, Member base, int elementSize) {
    for (Member rival : method.rivals()) {
      for (Mark mark : SlotParser.METHOD_MARKS) {
        if ((base.has(mark) || rival.has(mark)) && !bothState(mark, base, rival, elementSize)) {
          return problem(
              rival,
              mark,
              ErrorCode.NAME_CLASH,
              base.name()
                  + " is inherited from both "
                  + base.origin().type().localName()
                  + " and "
                  + rival.origin().type().localName()
                  + ", which disagree on its "
                  + mark
                  + ".",
              "Rename one of the two, or give both the same annotations.");
        }
      }
    }
    return Optional.empty();
  }

  private static boolean bothState(Mark mark, Member one, Member other, int elementSize) {
    if (mark == Mark.BITS) {
      // A mask and a run are two spellings of the same bits.
      return Masks.of(one, elementSize).equals(Masks.of(other, elementSize));
    }
    return one.find(mark).flatMap(use -> other.find(mark).filter(use::agreesWith)).isPresent();
  }

  private static Optional<Problem> checkIndexes(Member base, List<Integer> counts) {
    Signature declared = base.signature();
    Signature wanted = Signature.indexed(base.name(), counts.size());
    if (counts.isEmpty() && base.has(Mark.COUNT)) {
      return problem(
          base,
          Mark.COUNT,
          ErrorCode.COUNT,
          "The @Count of " + base.name() + " is empty.",
          "Give the length of each dimension.");
    }
    if (declared.equals(wanted)) {
      return Optional.empty();
    }
    return counts.isEmpty()
        ? problem(
            base,
            Mark.SLOT,
            ErrorCode.INDEX,
            declared + " has parameters, but no @Count.",
            "Add @Count for an array, or remove the parameters.")
        : problem(
            base,
            Mark.COUNT,
            ErrorCode.INDEX,
            declared
                + " has "
                + Phrases.counted(counts.size(), "dimension")
                + ", and each needs an int index.",
            "Declare it as " + wanted + ".");
  }

  private static Optional<Problem> checkOverrides(Method method, Member base, int elementSize) {
    for (Member other : method.declarations()) {
      for (Mark mark : other.equals(base) ? List.<Mark>of() : SlotParser.METHOD_MARKS) {
        if (other.has(mark) && !bothState(mark, base, other, elementSize)) {
          return problem(
              other,
              mark,
              ErrorCode.OVERRIDE,
              "The "
                  + mark
                  + " of "
                  + other.name()
                  + " differs from what "
                  + base.origin().type().localName()
                  + " declares for it.",
              "Remove it, as an override keeps its annotations. For another reading of the bytes, add an @Overlay of another name.");
        }
      }
    }
    return Optional.empty();
  }

  private static Optional<Problem> problem(
      Member member, Mark mark, ErrorCode code, String fault, String remedy) {
    return Optional.of(new Problem(code, Site.of(member.origin(), mark), fault, remedy));
  }
}
