package dev.slotwise.processor.parse;

import dev.slotwise.schema.Position;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.rules.Annotation;
import dev.slotwise.schema.rules.ErrorCode;
import dev.slotwise.schema.rules.Problem;
import dev.slotwise.schema.rules.Site;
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
    QualifiedName name = TypeNames.of(type);
    List<? extends Element> members = type.getEnclosedElements();
    if (type.getKind() == ElementKind.INTERFACE) {
      if (AnnotationUse.isOn(type, Annotation.SIGNED)
          && AnnotationUse.isOn(type, Annotation.UNSIGNED)) {
        Site site = Site.onType(name, Annotation.UNSIGNED, 0);
        String fault = name.localName() + " is both @Signed and @Unsigned.";
        problems.add(new Problem(ErrorCode.SIGN, site, fault, "Remove one."));
      }
    } else if (!AnnotationUse.isOn(type, Annotation.LAYOUT)) {
      firstAnnotationOfInterfaces(type, name, members)
          .ifPresent(site -> problems.add(outsideAnInterface(site)));
    }
    int index = 0;
    for (Element member : members) {
      Position position = new Position(name, index++);
      if (member.getKind() == ElementKind.FIELD && AnnotationUse.isOn(member, Annotation.CODE)) {
        Site site = Site.of(position, Annotation.CODE);
        String fault = member.getSimpleName() + " has @Code, but is not an enum constant.";
        problems.add(
            new Problem(ErrorCode.MISPLACED, site, fault, "Remove @Code, or declare an enum."));
      } else if (member instanceof TypeElement inner) {
        check(inner, problems);
      }
    }
  }

  private static Problem outsideAnInterface(Site site) {
    return new Problem(
        ErrorCode.MISPLACED,
        site,
        "%s means nothing in %s, which is not an interface."
            .formatted(site.annotation(), site.type().localName()),
        "Move it to a @Layout, or to an interface that one extends.");
  }

  private static Optional<Site> firstAnnotationOfInterfaces(
      TypeElement type, QualifiedName name, List<? extends Element> members) {
    for (Annotation annotation :
        List.of(Annotation.GAP, Annotation.MAGIC, Annotation.SIGNED, Annotation.UNSIGNED)) {
      if (AnnotationUse.isOn(type, annotation) && !ValueAnnotations.covers(type, annotation)) {
        return Optional.of(Site.onType(name, annotation, 0));
      }
    }
    int index = 0;
    for (Element member : members) {
      Position position = new Position(name, index++);
      for (Annotation annotation : SlotParser.ON_METHODS) {
        if (member.getKind() == ElementKind.METHOD && AnnotationUse.isOn(member, annotation)) {
          if (!ValueAnnotations.isAccessor(type, member)) {
            return Optional.of(Site.of(position, annotation));
          }
          if (annotation == Annotation.SLOT) {
            // An implicit accessor has no line to point at.
            return Optional.of(Site.onType(name, annotation, 0));
          }
        }
      }
    }
    return Optional.empty();
  }
}
