package dev.slotwise.processor.parse;

import dev.slotwise.processor.problem.ErrorCode;
import dev.slotwise.processor.problem.Problem;
import dev.slotwise.processor.problem.Site;
import dev.slotwise.processor.schema.Layout;
import dev.slotwise.processor.schema.QualifiedName;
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
    problems.add(new Problem(code, site, fault, remedy));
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

  Set<String> lints() {
    return lints;
  }

  ParsedLayout resultFor(Layout layout, boolean checkable) {
    return new ParsedLayout(layout, List.copyOf(problems), Set.copyOf(dependencies), checkable);
  }
}
