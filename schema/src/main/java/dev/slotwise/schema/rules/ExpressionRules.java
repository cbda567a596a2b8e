package dev.slotwise.schema.rules;

import dev.slotwise.schema.Checksum;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.Part;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Traits;
import dev.slotwise.schema.expr.ExpressionException;
import dev.slotwise.schema.expr.Expressions;
import dev.slotwise.schema.expr.PartTerms;
import dev.slotwise.schema.expr.SlotPath;
import dev.slotwise.schema.expr.Term;
import dev.slotwise.schema.text.Escapes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Every expression has the right names and types, and none needs its own value. */
final class ExpressionRules {
  private static final int SHOWN_BEFORE = 50;
  private static final int SHOWN_AFTER = 30;

  private record Member(QualifiedName layout, String name) {}

  /** What it takes to compute a value: so many operations, through so many other values. */
  private record Cost(long operations, int levels) {
    static final Cost NONE = new Cost(0, 0);
  }

  private final Map<Member, Cost> costs = new HashMap<>();
  private final List<Member> computing = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();
  private final Layout layout;
  private final Set<String> unsound;

  private ExpressionRules(Layout layout, Set<String> unsound) {
    this.layout = layout;
    this.unsound = unsound;
  }

  /**
   * Checks the expressions of the {@code sound} members. One that names another member is skipped.
   */
  static List<Problem> check(Layout layout, List<Slot> sound) {
    Set<String> unsound =
        layout.members().stream().map(Slot::name).collect(Collectors.toCollection(HashSet::new));
    sound.forEach(slot -> unsound.remove(slot.name()));
    ExpressionRules rules = new ExpressionRules(layout, unsound);
    List<Slot> typed = sound.stream().filter(rules::checkTypes).toList();
    rules.check(
        Site.of(layout),
        "The bigEndianWhen of " + layout.name().localName(),
        layout.bigEndianWhen(),
        () -> Expressions.bigEndianWhen(layout));
    if (rules.problems.isEmpty() && unsound.isEmpty()) {
      typed.forEach(rules::checkNeeds);
    }
    if (rules.problems.isEmpty()
        && unsound.isEmpty()
        && (layout.hasParts() || layout.bigEndianWhen().isPresent())) {
      PartCircles.check(layout).ifPresent(rules.problems::add);
    }
    return rules.problems;
  }

  private boolean checkTypes(Slot slot) {
    Traits traits = slot.traits();
    return check(slot, Annotation.WHEN, traits.when(), Expressions::condition)
        && check(slot, Annotation.DERIVED, traits.derived(), Expressions::derivation)
        && check(
            slot,
            Annotation.CHECKSUM,
            traits.checksum().map(Checksum::expression),
            Expressions::checksum)
        && check(
            slot,
            Annotation.CHECKSUM,
            traits.checksum().flatMap(Checksum::when),
            Expressions::checksumCondition)
        && (!slot.isPart() || checkPlace(slot, slot.part()));
  }

  private boolean checkPlace(Slot slot, Part part) {
    PartTerms terms = new PartTerms(layout, slot);
    List<Slot> givens = slot.kind() == Kind.LAYOUT ? slot.layout().givens() : List.of();
    return check(slot, "at", part.at(), terms::at)
        && check(slot, "in", part.in(), terms::in)
        && check(slot, "size", part.size(), terms::size)
        && check(slot, "count", part.count(), terms::count)
        && check(slot, "until", part.until(), terms::until)
        && check(slot, "each", part.each(), terms::each)
        && givens.stream()
            .filter(given -> new Meanings(given).checkGiven().isEmpty())
            .allMatch(
                given ->
                    check(
                        slot,
                        terms.entryFor(given).filter(part.with()::contains).isPresent()
                            ? "with"
                            : "implied with",
                        terms.entryFor(given),
                        () -> terms.argumentFor(given)));
  }

  private boolean check(Slot part, String element, Optional<String> text, Runnable compiler) {
    return check(
        Site.of(part.position(), Annotation.PART),
        "The " + element + " of " + part.name(),
        text,
        compiler);
  }

  private boolean check(
      Slot slot, Annotation annotation, Optional<String> text, BiConsumer<Layout, Slot> compiler) {
    return check(
        Site.of(slot.position(), annotation),
        subject(slot, annotation),
        text,
        () -> compiler.accept(layout, slot));
  }

  private boolean check(Site site, String subject, Optional<String> text, Runnable compiler) {
    // A slot with an error of its own has no reliable type, and the expression would repeat that.
    if (text.isEmpty() || unsound.stream().anyMatch(name -> mentions(text.get(), name))) {
      return true;
    }
    try {
      compiler.run();
      return true;
    } catch (ExpressionException e) {
      report(site, subject, text.get(), e.index(), String.valueOf(e.getMessage()), e.remedy());
      return false;
    }
  }

  private void checkNeeds(Slot slot) {
    costOf(layout, slot);
    Optional<Term> checksum = Expressions.checksum(layout, slot);
    if (problems.isEmpty() && checksum.isPresent() && needs(checksum.get(), slot)) {
      String text = slot.traits().checksum().orElseThrow().expression();
      report(
          Site.of(slot.position(), Annotation.CHECKSUM),
          subject(slot, Annotation.CHECKSUM),
          text,
          indexOf(text, slot.name()),
          "needs its own value",
          "Leave it out: its own bits count as zero.");
    }
  }

  /** Returns whether a term reads a slot, directly or through derived values. */
  private boolean needs(Term start, Slot wanted) {
    Set<String> seen = new HashSet<>();
    Deque<Term> waiting = new ArrayDeque<>(List.of(start));
    while (!waiting.isEmpty()) {
      for (SlotPath path : waiting.pop().walk().flatMap(part -> part.reads().stream()).toList()) {
        Slot read = path.steps().get(0).slot();
        if (seen.add(read.name())) {
          Expressions.derivation(layout, read).ifPresent(waiting::push);
        }
      }
    }
    return seen.contains(wanted.name());
  }

  /** Returns the cost of a derived value or a condition, and reports a circle or a passed limit. */
  private Cost costOf(Layout owner, Slot slot) {
    Member member = new Member(owner.name(), slot.name());
    Optional<String> text = slot.traits().derived().or(slot.traits()::when);
    if (text.isEmpty() || costs.containsKey(member) || !problems.isEmpty()) {
      return costs.getOrDefault(member, Cost.NONE);
    }
    Annotation annotation = slot.isDerived() ? Annotation.DERIVED : Annotation.WHEN;
    if (computing.contains(member)) {
      // A circle in a nested layout is reported there, and one through several by PartCircles.
      if (computing.stream()
          .skip(computing.indexOf(member))
          .allMatch(step -> step.layout().equals(layout.name()))) {
        reportCircle(slot, annotation, text.get(), computing.indexOf(member));
      }
      return Cost.NONE;
    }
    computing.add(member);
    Cost cost =
        computing.size() > Limits.EXPRESSION_LEVELS
            ? new Cost(0, computing.size())
            : costOfTerm(owner, slot);
    computing.remove(member);
    if (computing.isEmpty()
        && (cost.levels() > Limits.EXPRESSION_LEVELS
            || cost.operations() > Limits.EXPRESSION_OPERATIONS)) {
      problems.add(
          Problem.at(
              slot,
              annotation,
              ErrorCode.LIMIT,
              "With the values that it names, the %s of %s is past the limit of %s operations, or of %s values that each need the next."
                  .formatted(
                      annotation,
                      slot.name(),
                      Limits.EXPRESSION_OPERATIONS,
                      Limits.EXPRESSION_LEVELS),
              "Compute it in a default method."));
    }
    costs.put(member, cost);
    return cost;
  }

  private void reportCircle(Slot slot, Annotation annotation, String text, int start) {
    List<String> others = computing.stream().skip(start + 1L).map(Member::name).toList();
    report(
        Site.of(slot.position(), annotation),
        subject(slot, annotation),
        text,
        indexOf(text, others.isEmpty() ? slot.name() : others.get(0)),
        "needs its own value"
            + (others.isEmpty() ? "" : ", through " + String.join(" and ", others)),
        layout.hasParts() ? PartCircles.FOR_VALUES : "Compute it from stored slots.");
  }

  private Cost costOfTerm(Layout owner, Slot slot) {
    List<Term> parts;
    try {
      parts =
          Expressions.derivation(owner, slot)
              .or(() -> Expressions.condition(owner, slot))
              .orElseThrow()
              .walk()
              .toList();
    } catch (ExpressionException reportedForTheNestedLayout) {
      return Cost.NONE;
    }
    long operations = parts.size();
    int levels = 0;
    for (SlotPath.Step step :
        parts.stream()
            .flatMap(part -> part.reads().stream())
            .flatMap(path -> path.steps().stream())
            .toList()) {
      Cost cost = costOf(step.owner(), step.slot());
      operations = Math.min(operations + cost.operations(), Integer.MAX_VALUE);
      levels = Math.max(levels, cost.levels());
    }
    return new Cost(operations, levels + 1);
  }

  private static String subject(Slot slot, Annotation annotation) {
    return "The " + annotation + " of " + slot.name();
  }

  private void report(
      Site site, String subject, String text, int index, String fault, String remedy) {
    int start = Math.max(0, index - SHOWN_BEFORE);
    // One column for each char, so that the caret stands under the right one.
    StringBuilder shown = new StringBuilder();
    text.substring(start, Math.min(text.length(), index + SHOWN_AFTER))
        .replaceAll("\\s", " ")
        .chars()
        .forEach(c -> shown.append(c >= ' ' && c <= '~' ? (char) c : '?'));
    problems.add(
        new Problem(
            ErrorCode.EXPRESSION,
            site,
            "%s %s (column %s).".formatted(subject, Escapes.printable(fault), index + 1),
            remedy + "\n" + shown + "\n" + " ".repeat(index - start) + "^"));
  }

  private static boolean mentions(String text, String name) {
    return wordAt(name, text).find();
  }

  private static int indexOf(String text, String name) {
    Matcher word = wordAt(name, text);
    return word.find() ? word.start() : 0;
  }

  private static Matcher wordAt(String name, String text) {
    return Pattern.compile(
            "(?<!\\p{javaJavaIdentifierPart})"
                + Pattern.quote(name)
                + "(Code|Raw)?(?!\\p{javaJavaIdentifierPart})")
        .matcher(text);
  }
}
