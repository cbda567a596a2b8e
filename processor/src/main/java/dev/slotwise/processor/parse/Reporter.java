package dev.slotwise.processor.parse;

import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.rules.Annotation;
import dev.slotwise.schema.rules.ErrorCode;
import dev.slotwise.schema.rules.Problem;
import dev.slotwise.schema.rules.Site;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.Messager;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;

/**
 * Collects problems, and prints them in the last round. An error in an earlier round would make
 * javac stop, and add "cannot find symbol" for each binding that it has not read yet.
 */
public final class Reporter {
  private record Place(ErrorCode code, Site site) {}

  /** A problem, and the layout in source that led to it. */
  private record Report(Problem problem, QualifiedName layout) {}

  private final Sources sources;
  private final Map<Place, Set<Report>> reports = new LinkedHashMap<>();

  public Reporter(Sources sources) {
    this.sources = sources;
  }

  /** Notes a problem. One in a shared enum or super-interface counts for the first layout alone. */
  public void add(Problem problem, QualifiedName layout) {
    Set<Report> here =
        reports.computeIfAbsent(
            new Place(problem.code(), problem.site()), place -> new LinkedHashSet<>());
    if (here.stream().allMatch(report -> report.layout().equals(layout))) {
      here.add(new Report(problem, layout));
    }
  }

  public void printAll(ProcessingEnvironment environment) {
    Toolchain toolchain = Toolchain.forRound(environment);
    reports.values().stream().flatMap(Set::stream).forEach(report -> print(toolchain, report));
    reports.clear();
  }

  private void print(Toolchain toolchain, Report report) {
    String message = report.problem().message();
    // A class file has no line to point at.
    Site site =
        sources.contains(report.problem().site().type())
            ? report.problem().site()
            : Site.onType(report.layout(), Annotation.LAYOUT, 0);
    TypeElement type = toolchain.find(site.type()).orElseThrow();
    Element element =
        site.member().isPresent() ? type.getEnclosedElements().get(site.member().getAsInt()) : type;
    if (toolchain.trees().isPresent()
        && toolchain.trees().get().printError(message, element, site.annotation(), site.repeat())) {
      return;
    }
    Messager messager = toolchain.environment().getMessager();
    List<AnnotationUse> uses = AnnotationUse.all(element, site.annotation());
    if (hasNoLineInEcj(element)) {
      messager.printMessage(Diagnostic.Kind.ERROR, message, type);
    } else if (site.repeat() < uses.size()) {
      messager.printMessage(
          Diagnostic.Kind.ERROR, message, element, uses.get(site.repeat()).mirror());
    } else {
      messager.printMessage(Diagnostic.Kind.ERROR, message, element);
    }
  }

  /** ecj prints an error on an enum constant with neither file nor line. */
  private static boolean hasNoLineInEcj(Element element) {
    return element.getKind() == ElementKind.ENUM_CONSTANT
        && element.getClass().getName().startsWith("org.eclipse.jdt.");
  }
}
