package dev.slotwise.processor;

import dev.slotwise.processor.check.JavaRules;
import dev.slotwise.processor.names.JavaLayout;
import dev.slotwise.processor.names.JavaScope;
import dev.slotwise.processor.parse.ParsedLayout;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.rules.ErrorCode;
import dev.slotwise.schema.rules.Problem;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Every layout met so far, from source or from a jar, and whether it can be bound. */
final class Verdicts {
  enum Verdict {
    SOUND,
    /** It has errors, or something that it needs has. */
    FAULTY,
    /** Even the declarations of its bindings' methods would not compile. */
    UNDECLARABLE
  }

  private static final Set<ErrorCode> AGAINST_DECLARING =
      EnumSet.of(
          ErrorCode.INTERFACE,
          ErrorCode.VISIBILITY,
          ErrorCode.NAME_CLASH,
          ErrorCode.INDEX,
          ErrorCode.LIMIT,
          ErrorCode.UNRESOLVED);

  private final Map<QualifiedName, Layout> layouts = new HashMap<>();
  private final Map<QualifiedName, JavaScope> scopes = new HashMap<>();
  private final Map<QualifiedName, Verdict> verdicts = new HashMap<>();

  /** Checks a layout whose dependencies have been judged, and returns its own problems. */
  List<Problem> judge(ParsedLayout parsed) {
    Layout layout = parsed.layout();
    // The mistakes of a parent, or nesting that was already too deep, would only be told again.
    boolean alreadyReported =
        layout.parents().stream().anyMatch(parent -> of(parent) != Verdict.SOUND)
            || layout.depth() > Limits.DEPTH + 1;
    List<Problem> problems =
        parsed.checkable() && !alreadyReported
            ? JavaRules.problemsOf(layout, parsed.scope(), parsed.problems())
            : parsed.problems();
    // An unusable slot of a nested layout stands as raw bytes, which no expression can read.
    if (layout.nestedLayouts().stream().anyMatch(nested -> of(nested.name()) != Verdict.SOUND)) {
      problems =
          problems.stream().filter(problem -> problem.code() != ErrorCode.EXPRESSION).toList();
    }
    Stream<Verdict> own =
        problems.stream()
            .map(Problem::code)
            .map(code -> AGAINST_DECLARING.contains(code) ? Verdict.UNDECLARABLE : Verdict.FAULTY);
    layouts.put(layout.name(), layout);
    scopes.put(layout.name(), parsed.scope());
    verdicts.put(
        layout.name(),
        Stream.concat(own, parsed.dependencies().stream().map(this::of))
            .max(Comparator.naturalOrder())
            .orElse(Verdict.SOUND));
    return problems;
  }

  Map<QualifiedName, Layout> layouts() {
    return Collections.unmodifiableMap(layouts);
  }

  JavaLayout javaLayout(QualifiedName name) {
    return new JavaLayout(
        Objects.requireNonNull(layouts.get(name)), Objects.requireNonNull(scopes.get(name)));
  }

  Verdict of(QualifiedName layout) {
    return Objects.requireNonNull(verdicts.get(layout));
  }
}
