package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.slotwise.processor.names.Declaration;
import dev.slotwise.processor.names.SlotMethod;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.SealOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The code that finds and updates a layout's checksums, its own and those of nested layouts. */
record SealMethods(ClassScope scope) {
  private static final List<String> INDEXES = List.of("i", "j", "k", "l");

  private static final String SEAL =
      """
      byte[] before = new byte[$3L];
      asByteBuffer().get($2L, before);
      try {
      $>$1L$<} catch (IllegalStateException e) {
        asByteBuffer().put($2L, before);
        throw e;
      }
      return this;
      """;

  private static final String REQUIRE_SEALED =
      """
      void requireSealed() {
        $1T wrong = wrongChecksum();
        if (wrong.isPresent()) {
          throw new IllegalStateException($2S + wrong.get() + " cannot be made to match:" \
      + " a checksum that it depends on depends on it too");
        }
      }
      """;

  private static final String REFUSE =
      """
      void refuseWrongChecksum() throws IOException {
        $1T wrong = wrongChecksum();
        if (wrong.isPresent()) {
          throw new IOException($2S + wrong.get() + " is a wrong checksum$3L, so nothing was written;" \
      + " call seal() to update it, or write toByteArray() as it is");
        }
      }
      """;

  private static final String FIND_IN_VIEW =
      """
      $1T wrong = view.wrongChecksum();
      if (wrong.isPresent()) {
        return Optional.of($2L + wrong.get());
      }
      """;

  private static final String FIND_IF_PRESENT =
      """
      try {
      $>$1L$<} catch (IllegalStateException cannotBeComputed) {
        return Optional.of($2S);
      }
      """;

  /** Returns the body of {@code seal()}. */
  CodeBlock seal() {
    CodeBlock.Builder code = CodeBlock.builder();
    for (SlotRefs refs : holders()) {
      if (refs.slot().nested().isPresent()) {
        CodeBlock body = onEachView(refs, CodeBlock.of("view.seal();\n"));
        code.add("$L();\n", refs.helper("seal", TypeName.VOID, () -> body));
      }
    }
    int passes = SealOrder.passes(scope.layout());
    if (passes > 1) {
      code.add("// The file decides which of these cover each other. Each pass settles one more.\n")
          .beginControlFlow("for (int pass = 0; pass < $L; pass++)", passes);
    }
    SealOrder.of(scope.layout())
        .forEach(slot -> code.add(new ChecksumSlot(new SlotRefs(scope, slot)).update()));
    if (passes > 1) {
      code.endControlFlow();
    }
    List<Slot> slots = holders().stream().map(SlotRefs::slot).toList();
    boolean standsAlone = slots.size() == 1 && scope.layout().overlays().isEmpty();
    if (standsAlone && !slots.get(0).isArray()) {
      // A single update either throws before it writes, or puts its own bytes back.
      return code.add("return this;\n").build();
    }
    if (!standsAlone) {
      code.add(
          "$L();\n", scope.helper(REQUIRE_SEALED, JdkTypes.OPTIONAL_STRING, scope.title() + "."));
    }
    int from = slots.get(0).span().offset();
    long end = slots.stream().mapToLong(slot -> slot.span().end()).max().orElseThrow();
    return scope.code(SEAL, code.build(), from, end - from);
  }

  /** Returns the body of {@code wrongChecksum()}. */
  CodeBlock findWrong() {
    CodeBlock.Builder code = CodeBlock.builder();
    List<CodeBlock> nested = new ArrayList<>();
    for (SlotRefs refs : holders()) {
      Slot slot = refs.slot();
      if (slot.nested().isEmpty()) {
        code.add(
            scope.code(
                "if (!$1L()) {\n  return Optional.of($2S);\n}\n",
                SlotMethod.MATCHES.nameFor(slot),
                slot.name()));
      } else {
        nested.add(CodeBlock.of("$L()", finderIn(refs)));
      }
    }
    if (nested.size() < 2) {
      return code.add(
              "return $L;\n", nested.isEmpty() ? scope.code("Optional.empty()") : nested.get(0))
          .build();
    }
    code.add("$T wrong = $L;\n", JdkTypes.OPTIONAL_STRING, nested.get(0));
    nested.stream()
        .skip(1)
        .forEach(next -> code.add("wrong = wrong.isPresent() ? wrong : $L;\n", next));
    return code.add("return wrong;\n").build();
  }

  /** Returns the body with which a writer overrides a method that writes. */
  CodeBlock refuseOrWrite(Declaration method) {
    return CodeBlock.of(
        "$L();\nsuper.$L($L);\n",
        scope.helper(
            REFUSE,
            JdkTypes.OPTIONAL_STRING,
            scope.title() + ".",
            scope.hasParts() ? " or a broken part that may hold one" : ""),
        method.name(),
        method.parameters().stream()
            .map(Declaration.Parameter::name)
            .collect(Collectors.joining(", ")));
  }

  private String finderIn(SlotRefs refs) {
    Slot slot = refs.slot();

    CodeBlock search =
        onEachView(refs, scope.code(FIND_IN_VIEW, JdkTypes.OPTIONAL_STRING, pathTo(slot)));
    return refs.helper(
        "wrongChecksumIn",
        JdkTypes.OPTIONAL_STRING,
        () ->
            scope.code(
                "$1Lreturn Optional.empty();\n",
                refs.presence().isPresent()
                    ? scope.code(FIND_IF_PRESENT, search, slot.name())
                    : search));
  }

  /** Returns what stands before the path of a checksum within a slot. */
  static CodeBlock pathTo(Slot slot) {
    return slot.isArray()
        ? CodeBlock.of(
            "$S + $L + \"].\"", slot.name() + "[", String.join(" + \"][\" + ", indexesOf(slot)))
        : CodeBlock.of("$S", slot.name() + ".");
  }

  /** Runs statements on each {@code view} in a slot, but not on an overlay that is not there. */
  CodeBlock onEachView(SlotRefs refs, CodeBlock statements) {
    Slot slot = refs.slot();
    List<String> indexes = indexesOf(slot);
    List<CodeBlock> blocks = new ArrayList<>();
    refs.presence().ifPresent(test -> blocks.add(CodeBlock.of("if ($L)", test)));
    for (int d = 0; d < indexes.size(); d++) {
      blocks.add(
          CodeBlock.of(
              "for (int $1L = 0; $1L < $2L; $1L++)",
              indexes.get(d),
              refs.constant(refs.countSuffix(d))));
    }
    CodeBlock.Builder code = CodeBlock.builder();
    blocks.forEach(block -> code.beginControlFlow("$L", block));
    code.add(
        "$T view = $L;\n",
        refs.held(scope.binding()),
        new FileViews(scope)
            .inSlot(
                scope.binding(), slot.nested().orElseThrow(), "array, buffer", refs.at(indexes)));
    if (MagicMethods.mayLackMagic(slot)) {
      code.beginControlFlow(
              "if ($L)", new MagicMethods(scope).isInPlace(slot, CodeBlock.of("view.")))
          .add(statements)
          .endControlFlow();
    } else {
      code.add(statements);
    }
    blocks.forEach(block -> code.endControlFlow());
    return code.build();
  }

  static List<String> indexesOf(Slot slot) {
    return INDEXES.subList(0, slot.dimensions().size());
  }

  private List<SlotRefs> holders() {
    return scope.layout().slots().stream()
        .filter(Slot::holdsChecksum)
        .map(slot -> new SlotRefs(scope, slot))
        .toList();
  }
}
