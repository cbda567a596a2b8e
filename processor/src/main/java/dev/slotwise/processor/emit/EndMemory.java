package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeName;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.Argument;
import dev.slotwise.schema.expr.Expressions;
import dev.slotwise.schema.expr.PartTerms;
import dev.slotwise.schema.expr.SlotPath;
import dev.slotwise.schema.expr.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Keeps a layout of many parts from taking exponential time, or too much of the stack. Where a part
 * reads its size from an earlier one, all before that is measured twice: once to find each of the
 * two. A view cannot remember places, since its bytes may change, so a short-lived copy does.
 */
final class EndMemory {
  /** Each part of a tail is measured within the next one's method, at each of 256 levels. */
  private static final int LONGEST_PLAIN_TAIL = 12;

  private static final int MOST_STEPS_PER_PART = 8;

  private static final String REMEMBERING =
      """
      if (knownEnds.length == 0) {
        return $1L().$2L;
      }
      if (knownEnds[$3L] < 0) {
        knownEnds[$3L] = $4L;
      }
      return knownEnds[$3L];
      """;

  private static final String COPY =
      """
      Reader rememberingCopy() {
        Reader copy = viewOf($1L);
        copy.knownEnds = new int[$2L];
        Arrays.fill(copy.knownEnds, -1);
        return copy;
      }
      """;

  private final Layout layout;
  private final Map<String, Integer> steps = new HashMap<>();
  private final List<Slot> remembered;

  EndMemory(Layout layout) {
    this.layout = layout;
    boolean hasLongTail = layout.tail().size() > LONGEST_PLAIN_TAIL;
    this.remembered =
        layout.parts().stream()
            .filter(
                part ->
                    (hasLongTail && part.part().isInTail())
                        || stepsTo(part) > MOST_STEPS_PER_PART * layout.parts().size())
            .toList();
  }

  boolean remembers(Slot part) {
    return remembered.contains(part);
  }

  List<FieldSpec> fields(ClassScope scope) {
    if (remembered.isEmpty()) {
      return List.of();
    }
    TypeName type = TypeName.get(int[].class);
    return List.of(
        FieldSpec.builder(type, "knownEnds", Modifier.PRIVATE)
            .addJavadoc("Where some parts end, in a copy that lasts for one measurement.\n")
            .initializer(
                scope.constant("NO_ENDS", "NO_ENDS", type, field -> field.initializer("{}")))
            .build());
  }

  /** Returns the body of the method that {@code call} calls. */
  CodeBlock remembering(SlotRefs part, CodeBlock call, CodeBlock measure) {
    return part.scope()
        .code(REMEMBERING, copier(part.scope()), call, remembered.indexOf(part.slot()), measure);
  }

  /** Returns the body of {@code byteSize()} for a layout with a tail. */
  CodeBlock measureTail(ClassScope scope) {
    List<Slot> tail = layout.tail();
    Function<Slot, CodeBlock> end = part -> new PartPlace(new SlotRefs(scope, part)).end();
    CodeBlock last = end.apply(tail.get(tail.size() - 1));
    if (tail.size() <= LONGEST_PLAIN_TAIL) {
      return CodeBlock.of("return $L - offset;\n", last);
    }
    CodeBlock.Builder code = scope.code("Reader copy = $1L();\n", copier(scope)).toBuilder();
    code.add("// From the front, each part finds the end of the one before it known.\n");
    tail.subList(0, tail.size() - 1).forEach(part -> code.add("copy.$L;\n", end.apply(part)));
    return code.add("return copy.$L - offset;\n", last).build();
  }

  private String copier(ClassScope scope) {
    return scope.helper(COPY, new FileViews(scope).sameArguments(), remembered.size());
  }

  /** Returns roughly how many members are worked out for one, with each counted every time. */
  private int stepsTo(Slot member) {
    // A part may name itself, or one that needs something else of it.
    Integer known = steps.putIfAbsent(member.name(), 0);
    if (known != null) {
      return known;
    }
    long sum = 1 + neededBy(member).mapToLong(this::stepsTo).sum();
    int capped = (int) Math.min(sum, Integer.MAX_VALUE);
    steps.put(member.name(), capped);
    return capped;
  }

  private Stream<Slot> neededBy(Slot member) {
    List<Optional<Term>> terms =
        new ArrayList<>(
            List.of(Expressions.condition(layout, member), Expressions.derivation(layout, member)));
    List<SlotPath> paths = new ArrayList<>();
    Optional<Slot> previous = Optional.empty();
    if (member.isPart()) {
      PartTerms part = new PartTerms(layout, member);
      previous = part.after();
      terms.addAll(List.of(part.at(), part.size(), part.count(), part.each(), part.until()));
      for (Term.Place.Measure edge : List.of(Term.Place.Measure.START, Term.Place.Measure.END)) {
        terms.add(part.in().map(path -> new Term.Place(edge, path)));
      }
      for (Argument argument : part.arguments()) {
        argument.operands().forEach(operand -> terms.add(Optional.of(operand)));
        if (argument instanceof Argument.OfView view) {
          paths.add(view.path());
        }
      }
    }
    terms.stream()
        .flatMap(Optional::stream)
        .flatMap(Term::walk)
        .flatMap(
            term ->
                term instanceof Term.Place place ? Stream.of(place.path()) : term.reads().stream())
        .forEach(paths::add);
    return Stream.concat(
        previous.stream(),
        paths.stream()
            .flatMap(path -> path.steps().stream().limit(1))
            .filter(step -> !step.isIt())
            .map(SlotPath.Step::slot));
  }
}
