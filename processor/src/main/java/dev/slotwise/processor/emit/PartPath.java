package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.slotwise.processor.names.Binding;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.Operator;
import dev.slotwise.schema.expr.SlotPath;
import dev.slotwise.schema.expr.Term;
import dev.slotwise.schema.text.Phrases;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Answers one question about a path that {@link PathReader} cannot follow, since it goes through a
 * part, a given or a search, or needs a byte order that the file decides.
 */
final class PartPath {
  private final TermCode caller;
  private final TermCode terms;
  private final SlotPath path;
  private final PathSteps steps;

  PartPath(TermCode caller, SlotPath path) {
    this.caller = caller;
    this.terms = caller.forHelper();
    this.path = path;
    this.steps = new PathSteps(terms);
  }

  Expression read(PathReader.Reading reading) {
    if (reading == PathReader.Reading.PRESENCE) {
      return answer("has", TypeName.BOOLEAN, presence());
    }
    Slot slot = path.slot();
    PathReader reader = new PathReader(terms.scope(), path, reading);
    Spot spot = follow();
    TypeName type =
        slot.kind() == Kind.BOOLEAN
            ? TypeName.BOOLEAN
            : slot.kind() == Kind.TEXT ? ClassName.get(String.class) : TypeName.LONG;
    return answer(
        reading == PathReader.Reading.STORED ? "stored" : "read",
        type,
        reader.hasGetter() && !slot.isList()
            ? reader.callGetter(spot.holder().get(), spot.indexes().get())
            : decode(spot, reader));
  }

  private Expression presence() {
    Spot holder = followToHolder();
    if (path.last().first().isEmpty()) {
      return Expression.of(
          CodeBlock.of("$L$L", Spot.before(holder.view().get()), refs().presence().orElseThrow()),
          false);
    }
    if (!path.slot().isList()) {
      steps.checkPresence(refs(), holder);
    }
    return Expression.infix(
        Spot.number(new Search(terms, path.last()).indexIn(holder)),
        Operator.AT_LEAST,
        Spot.number(CodeBlock.of("0")));
  }

  /** Reads the bytes here, so that no {@code Optional} or user's record is made. */
  private Expression decode(Spot spot, PathReader reader) {
    SlotRefs refs = refs();
    Slot slot = refs.slot();
    CodeBlock start = spot.start().get().code();
    if (slot.isPacked()) {
      CodeBlock index = spot.indexes().get();
      CodeBlock bit =
          slot.isList()
              ? CodeBlock.of("$L * (long) $L", index, refs.constant("BITS"))
              : refs.at(List.of(index.toString()));
      steps.add(refs.declareAt(CodeBlock.of("8L * ($L - offset) + $L % 8", start, bit)));
    } else if (slot.isPart() && slot.kind() == Kind.TEXT) {
      CodeBlock size = CodeBlock.of("$L - offset - at", spot.end().get().code());
      steps.add(refs.declareAt(CodeBlock.of("$L - offset", start)));
      steps.add(
          CodeBlock.of(
              "int size = $L;\n",
              new PartHelpers(terms.scope()).inWholeUnits(refs, () -> CodeBlock.of("-1"), size)));
    } else if (slot.isPart() && !slot.isList()) {
      // Asking for the end checks that the number fits, which asking for the start does not.
      steps.add(
          refs.declareAt(
              CodeBlock.of("$L - $L - offset", spot.end().get().code(), refs.elementSize())));
    } else {
      steps.add(refs.declareAt(CodeBlock.of("$L - offset", start)));
    }
    return Expression.of(
        refs.inOrder(
            () -> CodeBlock.of("$T.isBigEndian($L)", refs.offsets(), spot.holder().get()),
            ordered -> reader.codecOf(ordered).read(CodeBlock.of("at"))),
        true);
  }

  /** Returns a position in the storage, or a size. */
  Expression place(Term.Place.Measure measure) {
    Spot spot = follow();
    return switch (measure) {
      case START -> answer("locateStartOf", TypeName.INT, spot.start().get());
      case END -> answer("locateEndOf", TypeName.INT, spot.end().get());
      case SIZE ->
          answer(
              "bytesOf",
              TypeName.INT,
              Expression.infix(spot.end().get(), Operator.MINUS, spot.start().get()));
    };
  }

  Expression count() {
    CodeBlock list = Spot.callGetter(followToHolder().view().get(), refs(), CodeBlock.of(""));
    return answer("lengthOf", TypeName.INT, Spot.number(CodeBlock.of("$L.size()", list)));
  }

  /** Returns the layout at the end of the path, as the field of a given keeps it. */
  CodeBlock passAs(Layout wanted) {
    Spot spot = follow();
    if (!wanted.hasParts()) {
      return answer("offsetOf", TypeName.INT, spot.base().get()).code();
    }
    ClassScope scope = terms.scope();
    Layout found = path.steps().isEmpty() ? scope.layout() : path.slot().layout();
    return answer(
            "find",
            scope.type(Binding.READER.of(wanted.name())),
            Expression.of(GivenValue.viewAs(scope, wanted, found, spot.view().get()), false))
        .code();
  }

  private Spot follow() {
    return steps.follow(path, path.steps().size());
  }

  private Spot followToHolder() {
    return steps.follow(path, path.steps().size() - 1);
  }

  private SlotRefs refs() {
    return steps.refsOf(path.last());
  }

  /** Returns the value itself if no statement leads to it, and otherwise the call of a helper. */
  private Expression answer(String verb, TypeName type, Expression value) {
    CodeBlock statements = steps.statements();
    if (statements.isEmpty()) {
      caller.locals().useAll(terms.locals());
      return value;
    }
    String name =
        path.steps().stream()
            .map(step -> Phrases.capitalized(step.slot().name()))
            .collect(Collectors.joining("", verb, ""));
    CodeBlock body = CodeBlock.of("$Lreturn $L;\n", statements, value.code());
    return Expression.of(
        terms.locals().helper(terms.scope(), name, type, body, caller.locals()),
        type.equals(TypeName.LONG));
  }
}
