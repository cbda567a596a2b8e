package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.slotwise.schema.Slot;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** {@code equals} and {@code hashCode} by bytes, and a {@code toString} of bounded length. */
record ObjectMethods(ClassScope scope) {
  private static final int MOST_SLOTS_SHOWN = 40;

  List<MethodSpec> all() {
    return List.of(
        override("equals", TypeName.BOOLEAN)
            .addParameter(Object.class, "other")
            .addStatement(
                "return other instanceof $T that && asByteBuffer().equals(that.asByteBuffer())",
                scope.self())
            .build(),
        override("hashCode", TypeName.INT).addStatement("return asByteBuffer().hashCode()").build(),
        describeAll());
  }

  /** Returns the name of a method that cuts text short, and makes it safe to print. */
  String shortener() {
    return scope.helper(
        "shorten",
        method ->
            method
                .addModifiers(Modifier.STATIC)
                .returns(String.class)
                .addParameter(String.class, "text")
                .addParameter(int.class, "most")
                .addCode(
                    """
                    $T start = text.length() > most ? text.substring(0, most) + "..." : text;
                    // Control characters would act on a terminal.
                    return start.replaceAll("[\\\\p{Cc}\\\\p{Cf}]", "?");
                    """,
                    String.class));
  }

  private MethodSpec describeAll() {
    List<Slot> slots = scope.layout().slots();
    CodeBlock.Builder code =
        CodeBlock.builder()
            .add("return new $T(\", \", $S, \"}\")$>$>", StringJoiner.class, scope.title() + "{");
    slots.stream().limit(MOST_SLOTS_SHOWN).forEach(slot -> code.add("\n.add($L)", describe(slot)));
    if (slots.size() > MOST_SLOTS_SHOWN) {
      code.add("\n.add($S)", "and " + (slots.size() - MOST_SLOTS_SHOWN) + " more");
    }
    return override("toString", ClassName.get(String.class))
        .addCode(code.add("\n.toString();\n$<$<").build())
        .build();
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

  private static MethodSpec.Builder override(String name, TypeName returned) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
        .returns(returned);
  }
}
