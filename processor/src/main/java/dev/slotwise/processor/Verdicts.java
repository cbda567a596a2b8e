package dev.slotwise.processor;

import dev.slotwise.processor.check.HiddenLayouts;
import dev.slotwise.processor.check.JavaRules;
import dev.slotwise.processor.names.JavaLayout;
import dev.slotwise.processor.names.JavaScope;
import dev.slotwise.processor.parse.ParsedLayout;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.rules.Annotation;
import dev.slotwise.schema.rules.ErrorCode;
import dev.slotwise.schema.rules.Problem;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BinaryOperator;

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

  /** Drops what an attempt that had to wait has left behind. */
  void forgetUnjudged() {
    if (layouts.size() > verdicts.size()) {
      layouts.keySet().retainAll(verdicts.keySet());
    }
  }

  /** Lets other layouts refer to one that is parsed, before it is judged. */
  void remember(ParsedLayout parsed) {
    layouts.put(parsed.layout().name(), parsed.layout());
    scopes.put(parsed.layout().name(), parsed.scope());
  }

  /**
   * Checks layouts that may link to each other, and returns the problems of each. Each comes after
   * those that it refines or nests.
   */
  Map<QualifiedName, List<Problem>> judge(List<ParsedLayout> batch) {
    Map<QualifiedName, List<Problem>> problems = new LinkedHashMap<>();
    for (ParsedLayout parsed : batch) {
      List<Problem> own = problemsOf(parsed);
      problems.put(parsed.layout().name(), own);
      verdicts.put(
          parsed.layout().name(),
          own.stream()
              .map(
                  problem ->
                      AGAINST_DECLARING.contains(problem.code())
                          ? Verdict.UNDECLARABLE
                          : Verdict.FAULTY)
              .max(Comparator.naturalOrder())
              .orElse(Verdict.SOUND));
      inherit(parsed);
    }
    Set<QualifiedName> unreadable = new HashSet<>();
    problems.forEach(
        (name, own) -> {
          if (own.stream().anyMatch(problem -> !readsOthers(problem))) {
            unreadable.add(name);
          }
        });
    spread(batch);
    // An unusable member of another layout is missing or stands as raw bytes, so naming it fails
    // too.
    problems.replaceAll(
        (name, own) ->
            own.isEmpty() || !leadsToUnreadable(name, problems.keySet(), unreadable)
                ? own
                : own.stream().filter(problem -> !readsOthers(problem)).toList());
    // This follows expressions into other layouts, so it waits until those are known to be sound.
    for (QualifiedName name :
        problems.keySet().stream().filter(one -> of(one) == Verdict.SOUND).toList()) {
      new HiddenLayouts(javaLayout(name).layout(), other -> javaLayout(other).scope().isPublic())
          .check()
          .ifPresent(
              problem -> {
                problems.put(name, List.of(problem));
                verdicts.put(name, Verdict.FAULTY);
              });
    }
    spread(batch);
    return problems;
  }

  /** Takes each verdict all the way round any circle of links. */
  private void spread(List<ParsedLayout> batch) {
    boolean spreading = true;
    while (spreading) {
      spreading = batch.stream().filter(this::inherit).count() > 0;
    }
  }

  /** Returns whether a problem is with an expression or a with, which name members of others. */
  private static boolean readsOthers(Problem problem) {
    return problem.code() == ErrorCode.EXPRESSION
        || (problem.code() == ErrorCode.GIVEN && problem.site().annotation() == Annotation.PART);
  }

  private List<Problem> problemsOf(ParsedLayout parsed) {
    Layout layout = parsed.layout();
    // The mistakes of a parent, or nesting that was already too deep, would only be told again.
    boolean alreadyReported =
        layout.parents().stream().anyMatch(parent -> of(parent) != Verdict.SOUND)
            || layout.depth() > Limits.DEPTH + 1;
    return parsed.checkable() && !alreadyReported
        ? JavaRules.problemsOf(layout, parsed.scope(), parsed.problems())
        : parsed.problems();
  }

  /**
   * Gives a layout the worst verdict among those that it needs, and returns whether that is new.
   */
  private boolean inherit(ParsedLayout parsed) {
    Verdict before = of(parsed.layout().name());
    Verdict after =
        parsed.dependencies().stream()
            .map(name -> verdicts.getOrDefault(name, Verdict.SOUND))
            .reduce(before, BinaryOperator.maxBy(Comparator.<Verdict>naturalOrder()));
    verdicts.put(parsed.layout().name(), after);
    return after != before;
  }

  /** Of an earlier batch, only the verdict is known, and any fault there has been reported. */
  private boolean leadsToUnreadable(
      QualifiedName name, Set<QualifiedName> batch, Set<QualifiedName> unreadable) {
    return javaLayout(name).layout().reachable(member -> true).stream()
        .skip(1)
        .map(Layout::name)
        .anyMatch(
            other ->
                batch.contains(other) ? unreadable.contains(other) : of(other) != Verdict.SOUND);
  }

  Set<QualifiedName> judged() {
    return Collections.unmodifiableSet(verdicts.keySet());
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
