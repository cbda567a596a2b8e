package dev.slotwise.processor.parse;

import dev.slotwise.processor.names.Signature;
import dev.slotwise.schema.rules.Annotation;
import dev.slotwise.schema.rules.ErrorCode;
import dev.slotwise.schema.rules.Problem;
import dev.slotwise.schema.rules.Site;
import dev.slotwise.schema.text.Phrases;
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
          Annotation.SLOT,
          ErrorCode.MISPLACED,
          name + " has a body, so it cannot be a slot.",
          "Remove the body and its modifier, or remove @Slot.");
    }
    if (!method.effective().isAbstract()) {
      return problem(
          method.effective(),
          Annotation.SLOT,
          ErrorCode.OVERRIDE,
          "The default method "
              + name
              + " overrides a slot of "
              + base.position().owner().localName()
              + ", whose bytes could then not be read.",
          "Rename the method.");
    }
    if (!base.element().getTypeParameters().isEmpty()) {
      return problem(
          base,
          Annotation.SLOT,
          ErrorCode.TYPE,
          name + " has type parameters, but a slot's type is fixed.",
          "Remove them.");
    }
    if (base.has(Annotation.SIGNED) && base.has(Annotation.UNSIGNED)) {
      return problem(
          base,
          Annotation.UNSIGNED,
          ErrorCode.SIGN,
          name + " is both @Signed and @Unsigned.",
          "Remove one.");
    }
    return checkIndexes(base, counts)
        .or(() -> checkUnrelated(method, base, elementSize))
        .or(() -> checkOverrides(method, base, elementSize));
  }

  /** Neither of two unrelated declarations inherits from the other, so each must say it all. */
  private static Optional<Problem> checkUnrelated(Method method, Member base, int elementSize) {
    for (Member other : method.unrelated()) {
      for (Annotation annotation : SlotParser.ON_METHODS) {
        if ((base.has(annotation) || other.has(annotation))
            && !bothState(annotation, base, other, elementSize)) {
          return problem(
              other,
              annotation,
              ErrorCode.NAME_CLASH,
              base.name()
                  + " is inherited from both "
                  + base.position().owner().localName()
                  + " and "
                  + other.position().owner().localName()
                  + ", which disagree on its "
                  + annotation
                  + ".",
              "Rename one of the two, or give both the same annotations.");
        }
      }
    }
    return Optional.empty();
  }

  private static boolean bothState(
      Annotation annotation, Member one, Member other, int elementSize) {
    if (annotation == Annotation.BITS) {
      // A mask and a run are two spellings of the same bits.
      return Masks.of(one, elementSize).equals(Masks.of(other, elementSize));
    }
    return one.find(annotation)
        .flatMap(use -> other.find(annotation).filter(use::agreesWith))
        .isPresent();
  }

  private static Optional<Problem> checkIndexes(Member base, List<Integer> counts) {
    Signature declared = base.signature();
    Signature wanted = Signature.indexed(base.name(), counts.size());
    if (counts.isEmpty() && base.has(Annotation.COUNT)) {
      return problem(
          base,
          Annotation.COUNT,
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
            Annotation.SLOT,
            ErrorCode.INDEX,
            declared + " has parameters, but no @Count.",
            "Add @Count for an array, or remove the parameters.")
        : problem(
            base,
            Annotation.COUNT,
            ErrorCode.INDEX,
            declared
                + " has "
                + Phrases.counted(counts.size(), "dimension")
                + ", and each needs an int index.",
            "Declare it as " + wanted + ".");
  }

  private static Optional<Problem> checkOverrides(Method method, Member base, int elementSize) {
    for (Member other : method.declarations()) {
      for (Annotation annotation :
          other.equals(base) ? List.<Annotation>of() : SlotParser.ON_METHODS) {
        if (other.has(annotation) && !bothState(annotation, base, other, elementSize)) {
          return problem(
              other,
              annotation,
              ErrorCode.OVERRIDE,
              "The "
                  + annotation
                  + " of "
                  + other.name()
                  + " differs from what "
                  + base.position().owner().localName()
                  + " declares for it.",
              "Remove it, as an override keeps its annotations. For another reading of the bytes, add an @Overlay of another name.");
        }
      }
    }
    return Optional.empty();
  }

  private static Optional<Problem> problem(
      Member member, Annotation annotation, ErrorCode code, String fault, String remedy) {
    return Optional.of(new Problem(code, Site.of(member.position(), annotation), fault, remedy));
  }
}
