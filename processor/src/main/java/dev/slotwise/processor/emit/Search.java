package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.slotwise.processor.names.Binding;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.SlotPath;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;

/** The method behind one call of {@code first}, which returns an index or -1. */
record Search(TermCode caller, SlotPath.Step step) {
  private static final String LOOP =
      """
      $1Lfor (int $2L = 0; $3L; $2L++) {
      $>$4L$<  if ($5L) {
          return $2L;
        }
      }
      return -1;
      """;

  private static final String ORDERED_LOOP =
      """
      $1Lint found = -1;
      long least = 0;
      for (int $2L = 0; $3L; $2L++) {
      $>$4L$<  if ($5L) {
          long order = $6L;
          if (found < 0 || order < least) {
            found = $2L;
            least = order;
          }
        }
      }
      return found;
      """;

  CodeBlock indexIn(Spot holder) {
    TermCode terms = caller.forHelper();
    Locals locals = terms.locals();
    SlotPath.First wanted = step.first().orElseThrow();
    CodeBlock condition = terms.codeOf(wanted.condition());
    Optional<CodeBlock> order = wanted.order().map(terms::codeOf);
    PathSteps once = new PathSteps(terms);
    PathSteps each = new PathSteps(terms);
    SlotRefs refs = once.refsOf(step);
    ClassName holderType = terms.scope().type(Binding.READER.of(step.owner().name()));
    Spot passed =
        Spot.ofLayout(
            () -> locals.use("holder", holderType),
            () -> Spot.number(locals.useInt("holderStart")));
    CodeBlock index = CodeBlock.of("$L", Spot.IT_INDEX);
    boolean isList = step.slot().isList();
    CodeBlock goesOn =
        isList
            ? CodeBlock.of("$L.applyAsInt($L) >= 0", once.positions(refs, passed, true), index)
            : CodeBlock.of("$L < $L", index, refs.constant("COUNT"));
    declareIt(
        isList ? each.element(refs, passed, index, once) : each.slot(refs, passed, List.of(index)),
        locals,
        each);
    ClassScope scope = terms.scope();
    CodeBlock loop =
        order.isEmpty()
            ? scope.code(LOOP, once.statements(), index, goesOn, each.statements(), condition)
            : scope.code(
                ORDERED_LOOP,
                once.statements(),
                index,
                goesOn,
                each.statements(),
                condition,
                order.get());
    return locals.helper(
        scope,
        refs.named("search"),
        TypeName.INT,
        loop,
        caller.locals(),
        Map.of("holder", holder.view(), "holderStart", () -> holder.base().get().code()));
  }

  private void declareIt(Spot it, Locals locals, PathSteps each) {
    Slot slot = step.slot();
    // An element is opened, and so may be at fault, whatever the condition reads of it.
    if (slot.kind() == Kind.LAYOUT
        && !locals.has(Spot.IT_VIEW)
        && (slot.isList() || MagicMethods.mayLackMagic(slot))) {
      each.add(CodeBlock.of("$T.requireNonNull($L);\n", Objects.class, it.view().get()));
    }
    locals.take(Spot.IT_INDEX);
    Map<String, Supplier<CodeBlock>> values =
        new TreeMap<>(
            Map.of(
                Spot.IT_HOLDER,
                it.holder(),
                Spot.IT_START,
                () -> it.start().get().code(),
                Spot.IT_END,
                () -> it.end().get().code(),
                Spot.IT_VIEW,
                it.view()));
    values.forEach(
        (name, value) ->
            locals
                .take(name)
                .ifPresent(
                    type -> each.add(CodeBlock.of("$T $L = $L;\n", type, name, value.get()))));
  }
}
