package dev.slotwise.processor;

import dev.slotwise.processor.check.Checks;
import dev.slotwise.processor.parse.ParsedLayout;
import dev.slotwise.processor.problem.Problem;
import dev.slotwise.processor.schema.Layout;
import dev.slotwise.processor.schema.Limits;
import dev.slotwise.processor.schema.QualifiedName;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Every layout met so far, from source or from a jar, and whether it can be bound. */
final class Verdicts {
  private final Map<QualifiedName, Layout> layouts = new HashMap<>();
  private final Set<QualifiedName> unsound = new HashSet<>();

  /** Checks a layout whose dependencies have been judged, and returns its own problems. */
  List<Problem> judge(ParsedLayout parsed) {
    Layout layout = parsed.layout();
    // The mistakes of a parent, or nesting that was already too deep, would only be told again.
    boolean echoes =
        layout.parents().stream().anyMatch(unsound::contains) || layout.depth() > Limits.DEPTH + 1;
    List<Problem> problems =
        parsed.checkable() && !echoes
            ? Checks.problemsOf(layout, parsed.problems())
            : parsed.problems();
    layouts.put(layout.name(), layout);
    if (!problems.isEmpty() || parsed.dependencies().stream().anyMatch(unsound::contains)) {
      unsound.add(layout.name());
    }
    return problems;
  }

  Map<QualifiedName, Layout> layouts() {
    return Collections.unmodifiableMap(layouts);
  }

  boolean isSound(QualifiedName layout) {
    return !unsound.contains(layout);
  }
}
