package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.slotwise.processor.names.Binding;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Magic;
import dev.slotwise.schema.Slot;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** The methods that test and fill in a layout's magic, its own and that of nested layouts. */
record MagicMethods(ClassScope scope) {
  MethodSpec matches() {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("matches")
            .addJavadoc(
                """
            Tells whether {@link #wrap(byte[], int)} would succeed.

            @param bytes the storage
            @param offset where the first byte lies
            @return whether there is room for this layout, and all its magic is in place
            """)
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .returns(boolean.class)
            .addParameter(JdkTypes.BYTES, "bytes")
            .addParameter(int.class, "offset");
    failIf(method, scope.code("offset < 0 || offset > bytes.length - $offsets:T.SIZE"));
    for (Magic magic : scope.layout().magic()) {
      failIf(
          method,
          CodeBlock.of(
              "!$L(bytes, offset + $L, $L)", comparer(), magic.offset(), constantOf(magic)));
    }
    for (SlotRefs refs : slotsWithMagic()) {
      ClassName nested = nestedBinding(refs, Binding.READER);
      if (refs.slot().isArray()) {
        method.beginControlFlow("for (int i = 0; i < $L; i++)", refs.constant("COUNT"));
        failIf(
            method,
            CodeBlock.of(
                "!$T.matches(bytes, offset + $L + i * $L)",
                nested,
                refs.constant("OFFSET"),
                refs.elementSize()));
        method.endControlFlow();
      } else {
        failIf(method, CodeBlock.of("!$T.matches(bytes, offset + $L)", nested, refs.at()));
      }
    }
    return method.addStatement("return true").build();
  }

  MethodSpec checkMagic() {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("checkMagic")
            .addJavadoc(
                """
            Checks that all magic is in place, as opening this layout does.

            @return this view
            @throws $T if it is not
            """,
                IllegalArgumentException.class)
            .addModifiers(Modifier.PUBLIC)
            .returns(scope.self());
    for (Magic magic : scope.layout().magic()) {
      method.addStatement("$L($L, $L)", expecter(), magic.offset(), constantOf(magic));
    }
    for (SlotRefs refs : slotsWithMagic()) {
      forEachView(method, refs, Binding.READER, CodeBlock.of("checkMagic()"));
    }
    return method.addStatement("return this").build();
  }

  MethodSpec checkMagicOfWriter() {
    return MethodSpec.methodBuilder("checkMagic")
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC)
        .returns(scope.self())
        .addStatement("super.checkMagic()")
        .addStatement("return this")
        .build();
  }

  /** Returns the name of a method that writes all magic and returns the writer. */
  String filler() {
    return scope.helper(
        "fillMagic",
        method -> {
          for (Magic magic : scope.layout().magic()) {
            method.addCode(
                new Storage(scope)
                    .writeBytes(
                        CodeBlock.of("$L", magic.offset()), CodeBlock.of("$L", constantOf(magic))));
          }
          for (SlotRefs refs : slotsWithMagic()) {
            forEachView(
                method,
                refs,
                Binding.WRITER,
                CodeBlock.of("copyFrom($T.create())", nestedBinding(refs, Binding.WRITER)));
          }
          method.returns(scope.self()).addStatement("return this");
        });
  }

  private void forEachView(
      MethodSpec.Builder method, SlotRefs refs, Binding binding, CodeBlock call) {
    CodeBlock getter = refs.callGetter(CodeBlock.of(""));
    if (refs.slot().isArray()) {
      method
          .beginControlFlow("for ($T element : $L)", nestedBinding(refs, binding), getter)
          .addStatement("element.$L", call)
          .endControlFlow();
    } else {
      method.addStatement("$L.$L", getter, call);
    }
  }

  private static void failIf(MethodSpec.Builder method, CodeBlock condition) {
    method.beginControlFlow("if ($L)", condition).addStatement("return false").endControlFlow();
  }

  private List<SlotRefs> slotsWithMagic() {
    return scope.layout().slots().stream()
        .filter(Slot::holdsMagic)
        .map(slot -> new SlotRefs(scope, slot))
        .toList();
  }

  private ClassName nestedBinding(SlotRefs refs, Binding binding) {
    return scope.type(binding.of(refs.slot().layout().name()));
  }

  private String constantOf(Magic magic) {
    // Stand-ins are made for a layout with any mistake, a negative offset too.
    String name = "MAGIC_AT_" + Integer.toUnsignedString(magic.offset());
    return scope.constant(
        name,
        name,
        JdkTypes.BYTES,
        () ->
            CodeBlock.of(
                "{$L}",
                magic.bytes().stream()
                    .map(value -> CodeBlock.of("$L", literal(value)))
                    .collect(CodeBlock.joining(",$W"))));
  }

  private static String literal(int value) {
    if (value <= Byte.MAX_VALUE && Character.isLetterOrDigit(value)) {
      return "'" + (char) value + "'";
    }
    return (value > Byte.MAX_VALUE ? "(byte) 0x" : "0x")
        + HexFormat.of().withUpperCase().toHexDigits((byte) value);
  }

  private String comparer() {
    return scope.helper(
        "holds",
        method ->
            method
                .addModifiers(Modifier.STATIC)
                .returns(boolean.class)
                .addParameter(JdkTypes.BYTES, "bytes")
                .addParameter(int.class, "at")
                .addParameter(JdkTypes.BYTES, "magic")
                .addStatement(
                    "return $T.equals(bytes, at, at + magic.length, magic, 0, magic.length)",
                    Arrays.class));
  }

  private String expecter() {
    return scope.helper(
        "expectMagic",
        method ->
            method
                .addParameter(int.class, "at")
                .addParameter(JdkTypes.BYTES, "magic")
                .addCode(
                    scope.code(
                        """
            for (int i = 0; i < magic.length; i++) {
              if ($byte:L != magic[i]) {
                $hexFormat:T hex = $hexFormat:T.ofDelimiter(" ").withUpperCase();
                throw new $illegalArgument:T(
                    "$title:L has the magic " + hex.formatHex(magic) + " at its byte " + at + ", but found "
                        + hex.formatHex($found:L) + " at offset " + (offset + at));
              }
            }
            """,
                        Map.of(
                            "title", scope.title(),
                            "byte",
                                new Storage(scope)
                                    .readInteger(CodeBlock.of("at + i"), 1, Endian.LITTLE_ENDIAN),
                            "found",
                                new Storage(scope)
                                    .readBytes(
                                        CodeBlock.of("at"), CodeBlock.of("magic.length"))))));
  }
}
