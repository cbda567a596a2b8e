package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Wrapper;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** {@code equals} and {@code hashCode} by bytes, and a {@code toString} of bounded length. */
record ObjectMethods(ClassScope scope) {
  private static final int MOST_SLOTS_SHOWN = 40;

  /** A text in a part may be as long as the file, and is not loaded just to be cut short. */
  private static final int LONGEST_PART_SHOWN = 4_096;

  private static final String EQUALS =
      """
      boolean equals(Object other) {
        return other instanceof Self that && $1L().equals(that.$1L());
      }
      """;

  private static final String SHORTEN =
      """
      static String shorten(String text, int most) {
        String start = text.length() > most ? text.substring(0, most) + "..." : text;
        // A terminal would act on control characters instead of showing them.
        return start.replaceAll("[\\\\p{Cc}\\\\p{Cf}]", "?");
      }
      """;

  private static final String IN_HEX =
      """
      static String inHex(long value, int bits) {
        return "0x" + HexFormat.of().withUpperCase().toHexDigits(value & (-1L >>> (64 - bits)), (bits + 3) / 4);
      }
      """;

  private static final String UNLESS_FAULTY =
      """
      try {
      $>$1L$<} catch (IllegalStateException cannotBeComputed) {
        return "invalid";
      }
      """;

  List<MethodSpec> all() {
    String bytes = scope.hasParts() ? new FileViews(scope).ownBytes() : "asByteBuffer";
    return List.of(
        override(scope, EQUALS, bytes),
        override(scope, "int hashCode() {\n  return $1L().hashCode();\n}", bytes),
        override(scope, "String toString() {\n  return $1L;\n}", describeAll()));
  }

  static MethodSpec override(ClassScope scope, String template, Object... arguments) {
    MethodSpec.Builder method = scope.templates().method(template, arguments);
    return method
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
        .build();
  }

  /** Returns the name of a method that cuts text short, and makes it safe to print. */
  String shortener() {
    return scope.helper(SHORTEN);
  }

  CodeBlock inQuotes(CodeBlock text) {
    return CodeBlock.of("'\"' + $L($L, 40) + '\"'", shortener(), text);
  }

  /** Shows the low bits of a number, so a negative one appears in two's complement. */
  CodeBlock inHex(CodeBlock number, int bits) {
    return CodeBlock.of("$L($L, $L)", scope.helper(IN_HEX), number, bits);
  }

  private CodeBlock describeAll() {
    List<Slot> slots = scope.layout().members().stream().filter(slot -> !slot.isGiven()).toList();
    List<CodeBlock> parts = new ArrayList<>();
    slots.stream().limit(MOST_SLOTS_SHOWN).forEach(slot -> parts.add(describe(slot)));
    if (slots.size() > MOST_SLOTS_SHOWN) {
      parts.add(CodeBlock.of("$S", "and " + (slots.size() - MOST_SLOTS_SHOWN) + " more"));
    }
    CodeBlock all = CodeBlock.join(parts, ", ");
    return switch (parts.size()) {
      case 0 -> CodeBlock.of("$S", scope.title() + "{}");
      case 1 -> CodeBlock.of("$S + $L + \"}\"", scope.title() + "{", all);
      default -> scope.code("$1S + String.join(\", \", $2L) + \"}\"", scope.title() + "{", all);
    };
  }

  private CodeBlock describe(Slot slot) {
    if (slot.isArray()) {
      return CodeBlock.of(
          "$S",
          slot.name()
              + slot.dimensions().stream()
                  .map(dimension -> "[" + dimension.count() + "]")
                  .collect(Collectors.joining()));
    }
    if (slot.isList()
        || (slot.isPart() && (slot.kind() == Kind.LAYOUT || slot.kind() == Kind.BYTES))) {
      return CodeBlock.of("$S", slot.name() + (slot.isList() ? "[...]" : "={...}"));
    }
    SlotRefs refs = new SlotRefs(scope, slot);
    CodeBlock value = slot.isDerived() ? describeDerived(refs) : describeStored(refs);
    return CodeBlock.of("$S + $L", slot.name() + "=", value);
  }

  private CodeBlock describeDerived(SlotRefs refs) {
    CodeBlock value = refs.callGetter(CodeBlock.of(""));
    CodeBlock text =
        refs.slot().traits().hex()
            ? inHex(value, refs.slot().primitive().bits())
            : scope.code("String.valueOf($1L)", value);
    return describer(refs, scope.code(UNLESS_FAULTY, CodeBlock.of("return $L;\n", text)));
  }

  private CodeBlock describeStored(SlotRefs refs) {
    Slot slot = refs.slot();
    boolean mayFail = refs.presence().isPresent() || slot.isPart() || refs.orderVaries();
    if (!mayFail) {
      CodeBlock value = valueOf(refs);
      return hasValue(refs).isEmpty() ? value : describer(refs, returningText(refs));
    }
    CodeBlock.Builder code = CodeBlock.builder();
    refs.presence().ifPresent(test -> code.add("if (!$L) {\n  return \"absent\";\n}\n", test));
    if (slot.isPart() && slot.kind() == Kind.TEXT) {
      PartPlace place = new PartPlace(refs);
      code.add(
          "if ($L - $L > $L) {\n  return \"{...}\";\n}\n",
          place.end(),
          place.start(),
          LONGEST_PART_SHOWN);
    }
    if (slot.isPart() && slot.kind() == Kind.TEXT && slot.valueRecord().isPresent()) {
      code.add(new PartPlace(refs).declareValue());
    }
    code.add(refs.statementsInOrder(ObjectMethods::returningText));
    return describer(refs, scope.code(UNLESS_FAULTY, code.build()));
  }

  private static CodeBlock returningText(SlotRefs refs) {
    CodeBlock value = valueOf(refs);
    return hasValue(refs)
        .map(
            test ->
                CodeBlock.of(
                    "if ($L) {\n  return \"\" + $L;\n}\nreturn $L;\n",
                    test,
                    value,
                    new NoValue(refs).describe(refs.at())))
        .orElse(CodeBlock.of("return \"\" + $L;\n", value));
  }

  private static CodeBlock valueOf(SlotRefs refs) {
    CodeBlock getter = refs.callGetter(CodeBlock.of(""));
    return Codecs.ofValue(refs)
        .describe(
            placeOf(refs),
            refs.slot().traits().wrapper() == Wrapper.NONE
                ? getter
                : CodeBlock.of("$L.orElseThrow()", getter));
  }

  private static Optional<CodeBlock> hasValue(SlotRefs refs) {
    // An enum describes its unknown codes itself.
    return refs.slot().kind() == Kind.ENUM
        ? Optional.empty()
        : Codecs.ofValue(refs).hasValue(placeOf(refs));
  }

  private static CodeBlock placeOf(SlotRefs refs) {
    return refs.slot().isPart() && !refs.holdsNumbers() ? CodeBlock.of("at") : refs.at();
  }

  /**
   * Returns the call of a method that describes one member, for which an expression is too little.
   */
  private CodeBlock describer(SlotRefs refs, CodeBlock body) {
    return CodeBlock.of("$L()", refs.helper("describe", ClassName.get(String.class), () -> body));
  }
}
