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
      String fault = name + " has a body, so it cannot be a slot.";
      String remedy = "Remove the body and its modifier, or remove @Slot.";
      return problem(base, Annotation.SLOT, ErrorCode.MISPLACED, fault, remedy);
    }
    if (!method.effective().isAbstract()) {
      String fault =
          "The default method %s overrides a slot of %s, whose bytes could then not be read."
              .formatted(name, base.ownerName());
      return problem(
          method.effective(), Annotation.SLOT, ErrorCode.OVERRIDE, fault, "Rename the method.");
    }
    if (!base.element().getTypeParameters().isEmpty()) {
      String fault = name + " has type parameters, but a slot's type is fixed.";
      return problem(base, Annotation.SLOT, ErrorCode.TYPE, fault, "Remove them.");
    }
    if (base.has(Annotation.SIGNED) && base.has(Annotation.UNSIGNED)) {
      String fault = name + " is both @Signed and @Unsigned.";
      return problem(base, Annotation.UNSIGNED, ErrorCode.SIGN, fault, "Remove one.");
    }
    return checkIndexes(base, counts)
        .or(() -> checkUnrelated(method, base, elementSize))
        .or(() -> checkOverrides(method, base, elementSize));
  }

  /** Finds an annotation that does not go with the one that places a member. */
  static Optional<Problem> checkStrays(Member member) {
    for (Annotation placing : List.of(Annotation.DERIVED, Annotation.GIVEN, Annotation.PART)) {
      for (Annotation other : member.has(placing) ? SlotParser.ON_METHODS : List.<Annotation>of()) {
        boolean isStray =
            placing == Annotation.PART
                ? other == Annotation.SLOT || other == Annotation.COUNT
                : other != placing && other != Annotation.HEX;
        if (isStray && member.has(other)) {
          String what =
              placing == Annotation.PART
                  ? " is a part and lies outside the head"
                  : (placing == Annotation.GIVEN ? " is a given" : " is derived")
                      + " and takes no bytes";
          return problem(
              member,
              other,
              ErrorCode.MISPLACED,
              member.name() + what + ", so " + other + " means nothing.",
              other == Annotation.COUNT && placing == Annotation.PART
                  ? "Return a List, and give @Part a count."
                  : "Remove " + other + " or " + placing + ".");
        }
      }
    }
    return Optional.empty();
  }

  static Optional<Problem> checkPart(Method method, int elementSize) {
    return checkPlain(
            method,
            Annotation.PART,
            " is a part, and takes no parameters.",
            "Remove them. For several values, return a List.")
        .or(() -> check(method, List.of(), elementSize));
  }

  /** Checks a given or a derived value. */
  static Optional<Problem> checkUnstored(Method method) {
    return (method.base().orElseThrow().has(Annotation.DERIVED)
            ? checkPlain(
                method,
                Annotation.DERIVED,
                " is derived, but an expression takes no parameters.",
                "Remove them, or compute it in a default method.")
            : checkPlain(
                method, Annotation.GIVEN, " is a given, and takes no parameters.", "Remove them."))
        .or(() -> check(method, List.of(), 0));
  }

  /** Refuses a body, and refuses parameters in the words that are passed. */
  private static Optional<Problem> checkPlain(
      Method method, Annotation placing, String fault, String remedy) {
    Member base = method.base().orElseThrow();
    if (!base.isAbstract()) {
      return problem(
          base,
          placing,
          ErrorCode.MISPLACED,
          base.name() + " has both a body and " + placing + ".",
          "Keep one of the two.");
    }
    return base.element().getParameters().isEmpty()
        ? Optional.empty()
        : problem(base, placing, ErrorCode.INDEX, base.signature() + fault, remedy);
  }

  /** Neither of two unrelated declarations inherits from the other, so each must say it all. */
  private static Optional<Problem> checkUnrelated(Method method, Member base, int elementSize) {
    for (Member other : method.unrelated()) {
      for (Annotation annotation : SlotParser.ON_METHODS) {
        if ((base.has(annotation) || other.has(annotation))
            && !bothState(annotation, base, other, elementSize)) {
          String fault =
              "%s is inherited from both %s and %s, which disagree on its %s."
                  .formatted(base.name(), base.ownerName(), other.ownerName(), annotation);
          String remedy = "Rename one of the two, or give both the same annotations.";
          return problem(other, annotation, ErrorCode.NAME_CLASH, fault, remedy);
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
      String fault = "The @Count of " + base.name() + " is empty.";
      String remedy = "Give the length of each dimension.";
      return problem(base, Annotation.COUNT, ErrorCode.COUNT, fault, remedy);
    }
    if (declared.equals(wanted)) {
      return Optional.empty();
    }
    if (counts.isEmpty()) {
      String fault = declared + " has parameters, but no @Count.";
      String remedy = "Add @Count for an array, or remove the parameters.";
      return problem(base, Annotation.SLOT, ErrorCode.INDEX, fault, remedy);
    }
    String dimensions = Phrases.counted(counts.size(), "dimension");
    String fault = declared + " has " + dimensions + ", and each needs an int index.";
    return problem(base, Annotation.COUNT, ErrorCode.INDEX, fault, "Declare it as " + wanted + ".");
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
              "The %s of %s differs from what %s declares for it."
                  .formatted(annotation, other.name(), base.ownerName()),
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
