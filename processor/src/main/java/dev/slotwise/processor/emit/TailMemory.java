package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.Expressions;
import dev.slotwise.schema.expr.PartTerms;
import dev.slotwise.schema.expr.SlotPath;
import dev.slotwise.schema.expr.Term;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Keeps a long tail from taking exponential time. Where a part's size is read from an earlier part,
 * the tail up to there is measured twice: once to find each of the two. A view cannot remember
 * places, since its bytes may change, so a copy that lasts for one measurement does.
 */
record TailMemory(ClassScope scope) {
  private static final int MOST_REREADERS = 2;

  private static final String REMEMBERING =
      """
      if (tailEnds.length == 0) {
        return $1L().$2L;
      }
      if (tailEnds[$3L] < 0) {
        tailEnds[$3L] = $4L;
      }
      return tailEnds[$3L];
      """;

  private static final String COPY =
      """
      Reader rememberingCopy() {
        Reader copy = viewOf($1L);
        copy.tailEnds = new int[$2L];
        Arrays.fill(copy.tailEnds, -1);
        return copy;
      }
      """;

  boolean isNeeded() {
    List<Slot> tail = scope.layout().tail();
    return tail.size() > MOST_REREADERS
        && tail.stream().filter(this::mayReadParts).limit(MOST_REREADERS + 1).count()
            > MOST_REREADERS;
  }

  FieldSpec field() {
    TypeName type = TypeName.get(int[].class);
    return FieldSpec.builder(type, "tailEnds", Modifier.PRIVATE)
        .addJavadoc("Where each part of the tail ends, in a copy that lasts for one measurement.\n")
        .initializer(scope.constant("NO_ENDS", "NO_ENDS", type, field -> field.initializer("{}")))
        .build();
  }

  /** Returns the body of the method that {@code call} calls. */
  CodeBlock remembering(Slot part, CodeBlock call, CodeBlock measure) {
    List<Slot> tail = scope.layout().tail();
    return scope.code(
        REMEMBERING,
        scope.helper(COPY, new FileViews(scope).sameArguments(), tail.size()),
        call,
        tail.indexOf(part),
        measure);
  }

  private boolean mayReadParts(Slot part) {
    PartTerms terms = new PartTerms(scope.layout(), part);
    return !terms.arguments().isEmpty()
        || Stream.of(
                Expressions.condition(scope.layout(), part),
                terms.size(),
                terms.count(),
                terms.each(),
                terms.until())
            .flatMap(Optional::stream)
            .anyMatch(this::mayReadParts);
  }

  private boolean mayReadParts(Term expression) {
    return expression
        .walk()
        .flatMap(
            term ->
                term instanceof Term.Place place ? Stream.of(place.path()) : term.reads().stream())
        .map(path -> path.steps().get(0))
        .filter(step -> !step.isIt())
        .map(SlotPath.Step::slot)
        .anyMatch(
            slot ->
                slot.isPart()
                    || Expressions.derivation(scope.layout(), slot)
                        .or(() -> Expressions.condition(scope.layout(), slot))
                        .filter(this::mayReadParts)
                        .isPresent());
  }
}
