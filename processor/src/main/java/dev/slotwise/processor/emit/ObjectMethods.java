package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.slotwise.schema.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** {@code equals} and {@code hashCode} by bytes, and a {@code toString} of bounded length. */
record ObjectMethods(ClassScope scope) {
  private static final int MOST_SLOTS_SHOWN = 40;

  private static final String EQUALS =
      """
      boolean equals(Object other) {
        return other instanceof Self that && asByteBuffer().equals(that.asByteBuffer());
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

  List<MethodSpec> all() {
    return List.of(
        override(scope, EQUALS),
        override(scope, "int hashCode() {\n  return asByteBuffer().hashCode();\n}"),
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

  private CodeBlock describeAll() {
    List<Slot> slots = scope.layout().slots();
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
    SlotRefs refs = new SlotRefs(scope, slot);
    return CodeBlock.of(
        "$S + $L",
        slot.name() + "=",
        Codecs.of(refs).describe(refs.at(), refs.callGetter(CodeBlock.of(""))));
  }
}
