package dev.slotwise.processor.check;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType.LinkedType;
import dev.slotwise.schema.expr.Expressions;
import dev.slotwise.schema.expr.SlotPath;
import dev.slotwise.schema.expr.Term;
import dev.slotwise.schema.rules.Annotation;
import dev.slotwise.schema.rules.ErrorCode;
import dev.slotwise.schema.rules.Problem;
import dev.slotwise.schema.rules.Site;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** An expression reaches only layouts whose bindings its own can name. */
public record HiddenLayouts(Layout layout, Predicate<QualifiedName> isPublic) {
  /** Returns the first such problem of a layout that is otherwise sound, as are all it leads to. */
  public Optional<Problem> check() {
    return Stream.concat(
            check(
                Site.of(layout),
                "The bigEndianWhen of " + layout.name().localName(),
                Expressions.bigEndianWhen(layout).stream().flatMap(Term::paths)),
            layout.members().stream().flatMap(this::check))
        .findFirst();
  }

  private Stream<Problem> check(Slot member) {
    return check(
        Site.of(member.position(), member.isPart() ? Annotation.PART : Annotation.SLOT),
        "An expression of " + member.name(),
        Expressions.pathsOf(layout, member).stream());
  }

  private Stream<Problem> check(Site site, String subject, Stream<SlotPath> paths) {
    return paths
        .flatMap(path -> path.steps().stream())
        .flatMap(
            step ->
                Stream.concat(
                    Stream.of(step.owner().name()),
                    step.slot().linked().stream().map(LinkedType::name)))
        .filter(
            name -> !name.packageName().equals(layout.name().packageName()) && !isPublic.test(name))
        .map(
            name ->
                new Problem(
                    ErrorCode.VISIBILITY,
                    site,
                    "%s reaches %s, which the bindings of %s cannot see."
                        .formatted(subject, name, layout.name()),
                    "Make it public, or give the value a name with @Derived in a layout that is."));
  }
}
