package dev.slotwise.processor.parse;

import dev.slotwise.processor.problem.ErrorCode;
import dev.slotwise.processor.problem.Mark;
import dev.slotwise.processor.problem.Problem;
import dev.slotwise.processor.problem.Site;
import dev.slotwise.processor.schema.Origin;
import dev.slotwise.processor.schema.QualifiedName;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Finds annotations of ours where no layout could ever read them. */
public final class Placement {
  private Placement() {}

  public static List<Problem> check(RoundEnvironment round) {
    List<Problem> problems = new ArrayList<>();
    ElementFilter.typesIn(round.getRootElements()).forEach(type -> check(type, problems));
    return problems;
  }

  private static void check(TypeElement type, List<Problem> problems) {
    QualifiedName name = Names.of(type);
    List<? extends Element> members = type.getEnclosedElements();
    if (type.getKind() == ElementKind.INTERFACE) {
      if (MarkUse.isOn(type, Mark.SIGNED) && MarkUse.isOn(type, Mark.UNSIGNED)) {
        problems.add(
            new Problem(
                ErrorCode.SIGN,
                Site.onType(name, Mark.UNSIGNED, 0),
                name.localName() + " is both @Signed and @Unsigned.",
                "Remove one."));
      }
    } else if (!MarkUse.isOn(type, Mark.LAYOUT)) {
      firstMarkOfInterfaces(type, name, members)
          .ifPresent(
              site ->
                  problems.add(
                      new Problem(
                          ErrorCode.MISPLACED,
                          site,
                          site.mark()
                              + " means nothing in "
                              + name.localName()
                              + ", which is not an interface.",
                          "Move it to a @Layout, or to an interface that one extends.")));
    }
    int index = 0;
    for (Element member : members) {
      Origin origin = new Origin(name, index++);
      if (member.getKind() == ElementKind.FIELD && MarkUse.isOn(member, Mark.CODE)) {
        problems.add(
            new Problem(
                ErrorCode.MISPLACED,
                Site.of(origin, Mark.CODE),
                member.getSimpleName() + " has @Code, but is not an enum constant.",
                "Remove @Code, or declare an enum."));
      } else if (member instanceof TypeElement inner) {
        check(inner, problems);
      }
    }
  }

  private static Optional<Site> firstMarkOfInterfaces(
      TypeElement type, QualifiedName name, List<? extends Element> members) {
    for (Mark mark : List.of(Mark.GAP, Mark.MAGIC, Mark.SIGNED, Mark.UNSIGNED)) {
      if (MarkUse.isOn(type, mark) && !ValueMarks.covers(type, mark)) {
        return Optional.of(Site.onType(name, mark, 0));
      }
    }
    int index = 0;
    for (Element member : members) {
      Origin origin = new Origin(name, index++);
      for (Mark mark : SlotParser.METHOD_MARKS) {
        if (member.getKind() == ElementKind.METHOD && MarkUse.isOn(member, mark)) {
          if (!ValueMarks.isAccessor(type, member)) {
            return Optional.of(Site.of(origin, mark));
          }
          if (mark == Mark.SLOT) {
            // An implicit accessor has no line to point at.
            return Optional.of(Site.onType(name, mark, 0));
          }
        }
      }
    }
    return Optional.empty();
  }
}
