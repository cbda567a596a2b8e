package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.slotwise.schema.ByteLists;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Part;
import dev.slotwise.schema.expr.Expressions;
import dev.slotwise.schema.expr.PartTerms;
import dev.slotwise.schema.expr.SlotPath;
import dev.slotwise.schema.expr.Term;
import dev.slotwise.schema.text.Escapes;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Where one part lies. The generated code calls its first byte {@code start}, and the end of what
 * surrounds it {@code limit}. Both are positions in the storage.
 */
record PartPlace(SlotRefs refs) {
  private static final CodeBlock START = CodeBlock.of("start");
  private static final CodeBlock NO_INDEX = CodeBlock.of("-1");

  /** Returns the statements that declare {@code start}, and for a second reading {@code limit}. */
  CodeBlock declareStart() {
    PartTerms terms = refs.partTerms();
    if (part().isInTail()) {
      return CodeBlock.of(
          "int start = $L;\n",
          terms
              .after()
              .map(previous -> new PartPlace(new SlotRefs(refs.scope(), previous)).end())
              .orElseGet(() -> refs.scope().code("offset + Offsets.SIZE")));
    }
    CodeBlock at =
        terms
            .at()
            .map(term -> new TermCode(refs).computed(term, "at", part().at()))
            .orElse(CodeBlock.of("0"));
    Optional<SlotPath> in = terms.in();
    return CodeBlock.of(
        "$Lint start = $L($S, $L, $S, $L, $L);\n",
        in.map(path -> CodeBlock.of("int limit = $L;\n", edgeOf(path, Term.Place.Measure.END)))
            .orElse(CodeBlock.of("")),
        helpers().startAt(),
        refs.title(),
        at,
        part().in().map(Escapes::printable).orElse("the file"),
        in.map(path -> edgeOf(path, Term.Place.Measure.START)).orElse(CodeBlock.of("fileStart")),
        limit());
  }

  private CodeBlock edgeOf(SlotPath in, Term.Place.Measure measure) {
    TermCode terms = new TermCode(refs);
    return terms.guarded(
        terms.inStorage(measure, in).code(),
        TypeName.INT,
        measure == Term.Place.Measure.START ? "startAround" : "endAround",
        part().in().orElseThrow());
  }

  /** Returns the end of what surrounds the part, after {@link #declareStart}. */
  CodeBlock limit() {
    return limit(new Locals());
  }

  CodeBlock limit(Locals locals) {
    if (part().in().isPresent()) {
      return locals.useInt("limit");
    }
    return CodeBlock.of(part().isInTail() ? "roomEnd" : "fileEnd");
  }

  /** Returns the value of {@code size}, {@code count} or {@code each}, once the start is known. */
  Optional<CodeBlock> stated(String element, Optional<Term> term, Optional<String> source) {
    return term.map(
        one -> new TermCode(refs, TermCode.Stage.PLACED).computed(one, element, source));
  }

  Optional<CodeBlock> statedSize() {
    return refs.holdsNumbers() && !part().isList()
        ? Optional.of(refs.elementSize())
        : stated("size", refs.partTerms().size(), part().size());
  }

  /** Returns the bytes of a single value, without what ends a text; for a layout, its room. */
  CodeBlock size() {
    Optional<CodeBlock> stated = statedSize();
    if (stated.isPresent()) {
      return fit(stated.get());
    }
    if (!part().before().isEmpty()) {
      return CodeBlock.of(
          "$L($L, $L, start, $L)",
          helpers().lengthBefore(),
          helpers().constantOf(ByteLists.toArray(part().before())),
          PartHelpers.unitOf(refs.slot()),
          limit());
    }
    return endsWithNul()
        ? helpers().textLength(refs, NO_INDEX, START, limit())
        : CodeBlock.of("$L - start", limit());
  }

  /** Returns the statements that declare {@code at} for a codec, and {@code size} if it varies. */
  CodeBlock declareValue() {
    if (refs.holdsNumbers()) {
      return refs.declareAt(at());
    }
    return CodeBlock.of(
        "$Lint size = $L;\n$L",
        declareStart(),
        endsWithNul() ? size() : helpers().inWholeUnits(refs, () -> NO_INDEX, size()),
        refs.slot().kind() == Kind.LAYOUT ? "" : "int at = start - offset;\n");
  }

  /** Returns where a single number lies, counted from the layout's start as a slot's place is. */
  CodeBlock at() {
    return call(
        "locate", () -> CodeBlock.of("$L$L;\nreturn start - offset;\n", declareStart(), size()));
  }

  /** Returns where the part starts, whether or not it is there. */
  CodeBlock start() {
    return call("startOf", () -> CodeBlock.of("$Lreturn start;\n", declareStart()));
  }

  /** Returns the bytes from the part's start to the end of what surrounds it. */
  CodeBlock rest() {
    return call("restAt", () -> CodeBlock.of("$Lreturn $L - start;\n", declareStart(), limit()));
  }

  /** Returns where a part that is there ends. An absent one of the tail ends where it starts. */
  CodeBlock end() {
    EndMemory memory = refs.scope().endMemory();
    return call(
        "endOf",
        () ->
            memory.remembers(refs.slot())
                ? memory.remembering(refs, end(), call("measure", this::measure))
                : measure());
  }

  private CodeBlock measure() {
    boolean walks = part().isList() && part().size().isEmpty();
    if (walks && !part().isInTail()) {
      return CodeBlock.of("return $L.extent();\n", new ListPlaces(refs).find());
    }
    CodeBlock.Builder code = declareStart().toBuilder();
    if (part().isInTail() && refs.presence().isPresent()) {
      code.add("if (!$L) {\n  return start;\n}\n", presenceOncePlaced());
    }
    if (walks) {
      return code.add("return $L.extent();\n", new ListPlaces(refs).findFromStart()).build();
    }
    if (refs.slot().kind() == Kind.LAYOUT && part().size().isEmpty()) {
      return code.add("int size = $L;\n", size()).add(new HeldLayout(refs).measure()).build();
    }
    if (endsWithNul()) {
      return code.add("return start + $L + $L;\n", size(), PartHelpers.unitOf(refs.slot())).build();
    }
    boolean fillsRoom = statedSize().isEmpty() && part().before().isEmpty();
    return code.add(fillsRoom ? "return start + ($L);\n" : "return start + $L;\n", size()).build();
  }

  /** Finding the start again for {@code rest()} would double the work with each part of a tail. */
  private CodeBlock presenceOncePlaced() {
    Term condition = Expressions.condition(refs.owner(), refs.slot()).orElseThrow();
    if (condition
        .walk()
        .noneMatch(term -> term == Term.Fact.REST || term == Term.Fact.PART_START)) {
      return refs.presence().orElseThrow();
    }
    TermCode terms = new TermCode(refs, TermCode.Stage.PLACED);
    return terms.inHelper(
        terms.codeOf(condition),
        TypeName.BOOLEAN,
        "isThere",
        refs.slot().traits().when().orElseThrow());
  }

  /** Returns whether it is a single text that runs to its NUL, or to the end of its alphabet. */
  private boolean endsWithNul() {
    return refs.slot().kind() == Kind.TEXT
        && !part().isList()
        && part().size().isEmpty()
        && part().before().isEmpty();
  }

  private CodeBlock fit(CodeBlock size) {
    return CodeBlock.of("$L($S, -1, start, $L, $L)", helpers().fit(), refs.title(), size, limit());
  }

  private CodeBlock call(String verb, Supplier<CodeBlock> body) {
    return CodeBlock.of("$L()", refs.helper(verb, TypeName.INT, body));
  }

  private Part part() {
    return refs.slot().part();
  }

  private PartHelpers helpers() {
    return new PartHelpers(refs.scope());
  }
}
