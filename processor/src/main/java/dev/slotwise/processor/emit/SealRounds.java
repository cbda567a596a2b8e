package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.slotwise.processor.names.Binding;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.expr.SealOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;

/**
 * {@code seal()} and {@code wrongChecksum()} for a layout with parts. Both walk the file through
 * the bindings of other layouts, so what a walk shares is passed as functions of {@code java.base}.
 */
record SealRounds(ClassScope scope) {
  /** What it costs to meet an element or a part, where a byte that is summed costs 1. */
  private static final int VISIT = 64;

  private static final String NEW_VISITS =
      """
      Visits newVisits() {
        // The places are kept in pages, so that a far one costs no more memory than a near one.
        Map<Map.Entry<Class<?>, Integer>, BitSet> entered = new HashMap<>();
        Visits isNew = (layout, at) -> {
          BitSet page = entered.computeIfAbsent(Map.entry(layout, at / 4096), unused -> new BitSet());
          boolean seen = page.get(at % 4096);
          page.set(at % 4096);
          return !seen;
        };
        return isNew.and((layout, at) -> !layout.equals(Reader.class) || at != offset);
      }
      """;

  private static final String NEW_BUDGET =
      """
      LongConsumer newBudget() {
        long[] left = {(1L << 26) + 256L * (fileEnd - fileStart)};
        return units -> {
          left[0] -= units;
          if (left[0] < 0) {
            throw new IllegalStateException("the checksums in $1L cover the same bytes too often for a file of " + (fileEnd - fileStart) + " bytes");
          }
        };
      }
      """;

  private static final String SAVE_PAGES =
      """
      void savePages($1T saved, int start, int size) {
        int length = buffer == null ? array.length : buffer.limit();
        for (int page = start / 256; page <= (start + size - 1) / 256; page++) {
          saved.computeIfAbsent(256 * page, first -> $2L);
        }
      }
      """;

  private static final String SEAL =
      """
      // Only the pages that change are copied, to put them back after an error.
      $1T saved = new HashMap<>();
      boolean[] changed = {true};
      Changes changing = (start, size) -> {
        changed[0] = true;
        $2L(saved, start, size);
      };
      try {
        // A checksum may cover any other, so each round settles at least one more.
        for (int round = 0; changed[0]; round++) {
          if (round == $3L) {
            throw new IllegalStateException("$4L cannot be sealed: after $3L rounds, its checksums still change each other");
          }
          changed[0] = false;
          sealOnce($5L(), $6L(), changing);
        }
      } catch (IllegalStateException e) {
        saved.forEach((first, bytes) -> $7L(first - offset, bytes));
        throw e;
      }
      return this;
      """;

  private static final String SEAL_LEAF =
      """
      spend.accept($1L);
      if (view.wrongChecksum().isPresent()) {
        $2L.accept($3L, $4L);
        view.seal();
      }
      """;

  private static final String FIND_IN_VIEW =
      """
      $1L$4T wrong = $2L;
      if (wrong.isPresent()) {
        return Optional.of($3L + wrong.get());
      }
      """;

  private static final String FIND_IN_MEMBER =
      """
      try {
      $>$1L$<} catch (IllegalStateException broken) {
        return Optional.of($2S);
      }
      return Optional.empty();
      """;

  static CodeBlock spend(Locals locals) {
    return locals.use("spend", ClassName.get(LongConsumer.class));
  }

  static CodeBlock changing(Locals locals) {
    return locals.use("changing", JdkTypes.CHANGES);
  }

  private static CodeBlock enters(Locals locals) {
    return locals.use("enters", JdkTypes.VISITS);
  }

  CodeBlock seal() {
    Storage storage = new Storage(scope);
    TypeName pages = JdkTypes.generic(Map.class, TypeName.INT.box(), JdkTypes.BYTES);
    CodeBlock page =
        storage.readBytes(
            CodeBlock.of("first - offset"), scope.code("Math.min(256, length - first)"));
    return scope.code(
        SEAL,
        pages,
        scope.helper(SAVE_PAGES, pages, page),
        SealOrder.MOST_ROUNDS,
        scope.title(),
        scope.helper(NEW_VISITS),
        scope.helper(NEW_BUDGET, scope.title()),
        storage.bytesWriter());
  }

  CodeBlock sealOnce() {
    CodeBlock.Builder code = CodeBlock.builder();
    for (SlotRefs refs : holders()) {
      Locals locals = new Locals();
      CodeBlock body = onEachView(refs, locals, start -> sealView(refs, start, locals));
      code.add(
          "$L;\n", locals.helper(scope, refs.named("seal"), TypeName.VOID, body, new Locals()));
    }
    checksums().forEach(checksum -> code.add(checksum.updateInRound()));
    return code.build();
  }

  private CodeBlock sealView(SlotRefs refs, CodeBlock start, Locals locals) {
    Layout held = refs.slot().layout();
    if (held.hasParts()) {
      return CodeBlock.of(
          "view.sealOnce($L, $L, $L);\n", enters(locals), spend(locals), changing(locals));
    }
    List<Span> spans = held.slots().stream().filter(Slot::holdsChecksum).map(Slot::span).toList();
    int first = spans.get(0).offset();
    return scope.code(
        SEAL_LEAF,
        new HeldLayout(refs).headSize(),
        changing(locals),
        first == 0 ? start : CodeBlock.of("$L + $L", start, first),
        spans.stream().mapToLong(Span::end).max().orElseThrow() - first);
  }

  CodeBlock findWrong() {
    return CodeBlock.of(
        "return wrongChecksum($L(), $L());\n",
        scope.helper(NEW_VISITS),
        scope.helper(NEW_BUDGET, scope.title()));
  }

  CodeBlock findWrongOnce() {
    List<CodeBlock> searches = new ArrayList<>();
    holders().forEach(refs -> searches.add(finderIn(refs)));
    for (ChecksumSlot checksum : checksums()) {
      searches.add(
          scope.code(
              "$1L ? Optional.empty() : Optional.of($2S)",
              checksum.matchesInRound(Map.of()),
              checksum.refs().slot().name()));
    }
    CodeBlock.Builder code = CodeBlock.builder();
    code.add("$T wrong = $L;\n", JdkTypes.OPTIONAL_STRING, searches.get(0));
    searches.stream()
        .skip(1)
        .forEach(next -> code.add("if (wrong.isEmpty()) {\n  wrong = $L;\n}\n", next));
    return code.add("return wrong;\n").build();
  }

  private CodeBlock finderIn(SlotRefs refs) {
    Locals locals = new Locals();
    boolean hasParts = refs.slot().layout().hasParts();
    CodeBlock search =
        scope.code(
            FIND_IN_VIEW,
            hasParts ? "" : CodeBlock.of("spend.accept($L);\n", new HeldLayout(refs).headSize()),
            hasParts
                ? CodeBlock.of("view.wrongChecksum($L, $L)", enters(locals), spend(locals))
                : "view.wrongChecksum()",
            refs.slot().isList()
                ? CodeBlock.of("$S + index + \"].\"", refs.slot().name() + "[")
                : SealMethods.pathTo(refs.slot()),
            JdkTypes.OPTIONAL_STRING);
    CodeBlock body =
        scope.code(FIND_IN_MEMBER, onEachView(refs, locals, start -> search), refs.slot().name());
    return locals.helper(
        scope, refs.named("wrongChecksumIn"), JdkTypes.OPTIONAL_STRING, body, new Locals());
  }

  /**
   * Runs statements, which are told where the view starts, on each {@code view} that is entered.
   */
  private CodeBlock onEachView(SlotRefs refs, Locals locals, UnaryOperator<CodeBlock> statements) {
    Slot slot = refs.slot();
    CodeBlock visit = CodeBlock.of("$L.accept($L);\n", spend(locals), VISIT);
    if (!slot.isPart()) {
      CodeBlock start = CodeBlock.of("offset + $L", refs.at(SealMethods.indexesOf(slot)));
      return new SealMethods(scope)
          .onEachView(refs, CodeBlock.of("$L$L", visit, statements.apply(start)));
    }
    HeldLayout held = new HeldLayout(refs);
    CodeBlock start = CodeBlock.of(slot.isList() ? "from" : "start");
    CodeBlock enter = statements.apply(start);
    if (!slot.part().isInTail()) {
      enter =
          block(
              CodeBlock.of(
                  "if ($L.test($T.class, $L))", enters(locals), refs.held(Binding.READER), start),
              enter);
    }
    CodeBlock open = CodeBlock.of("$T view = $L;\n$L", held.getterType(), held.read(start), enter);
    if (slot.overlay() && slot.layout().holdsMagic()) {
      open =
          CodeBlock.of(
              "$L$L",
              slot.isList() ? "" : held.checkHead(new Locals()),
              block(CodeBlock.of("if ($L)", held.hasMagicAt(start)), open));
    }
    if (slot.isList()) {
      return CodeBlock.of(
          "$L$L",
          new ListPlaces(refs).declare(),
          block(
              CodeBlock.of("for (int index = 0; places.find(index) >= 0; index++)"),
              CodeBlock.of("$Lint from = places.find(index);\n$L", visit, open)));
    }
    CodeBlock single = CodeBlock.of("$L$L$L", visit, new PartPlace(refs).declareValue(), open);
    return refs.presence().map(test -> block(CodeBlock.of("if ($L)", test), single)).orElse(single);
  }

  private static CodeBlock block(CodeBlock head, CodeBlock body) {
    return CodeBlock.builder().beginControlFlow("$L", head).add(body).endControlFlow().build();
  }

  private List<ChecksumSlot> checksums() {
    return SealOrder.of(scope.layout()).stream()
        .map(slot -> new ChecksumSlot(new SlotRefs(scope, slot)))
        .toList();
  }

  private List<SlotRefs> holders() {
    return scope.layout().members().stream()
        .filter(slot -> slot.isStored() && slot.kind() == Kind.LAYOUT)
        .filter(slot -> slot.layout().reachesChecksum())
        .map(slot -> new SlotRefs(scope, slot))
        .toList();
  }
}
