package dev.slotwise.processor.parse;

import dev.slotwise.processor.names.JavaScope;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Position;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.rules.Annotation;
import dev.slotwise.schema.rules.ErrorCode;
import dev.slotwise.schema.rules.Problem;
import dev.slotwise.schema.rules.Site;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** What parsing one layout notes beside the layout itself. */
final class Findings {
  private final Toolchain toolchain;
  private final Set<Problem> problems = new LinkedHashSet<>();
  private final Set<QualifiedName> dependencies = new HashSet<>();
  private final Set<String> lints = new HashSet<>();

  Findings(Toolchain toolchain) {
    this.toolchain = toolchain;
  }

  void report(ErrorCode code, Site site, String fault, String remedy) {
    report(new Problem(code, site, fault, remedy));
  }

  void report(Problem problem) {
    problems.add(problem);
  }

  boolean blames(Position member) {
    Site subject = Site.of(member, Annotation.SLOT);
    return problems.stream().anyMatch(problem -> problem.site().subject().equals(subject));
  }

  void dependOn(QualifiedName layout) {
    dependencies.add(layout);
  }

  /** Notes that generated code will name an element, which may make the compiler warn. */
  void mention(Element element) {
    if (toolchain.isDeprecated(element)) {
      lints.addAll(List.of("deprecation", "removal"));
    }
    if (element.getEnclosingElement() instanceof TypeElement outer) {
      mention(outer);
    }
  }

  /** Notes that the bindings will implement an interface, which may make the compiler warn. */
  void implement(TypeElement type) {
    if (type.getQualifiedName().contentEquals("java.io.Serializable")) {
      lints.add("serial");
    }
  }

  Set<String> lints() {
    return lints;
  }

  ParsedLayout resultFor(Layout layout, JavaScope scope, boolean checkable) {
    return new ParsedLayout(
        layout, scope, List.copyOf(problems), Set.copyOf(dependencies), checkable);
  }
}
