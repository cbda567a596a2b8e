package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import dev.slotwise.schema.CodeRange;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Enumeration.Constant;
import dev.slotwise.schema.IntegerWidth;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.text.Phrases;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** The helpers that turn one enum's constants into codes of one type, and back. */
record EnumHelpers(ClassScope scope, Enumeration enumeration, Primitive codeType) {
  ClassName type() {
    return scope.type(enumeration.name());
  }

  /** Returns a method from a code to an {@code Optional}. */
  String finder() {
    return helper(
        "find",
        method -> {
          method.returns(JdkTypes.optionalOf(type())).addParameter(JdkTypes.of(codeType), "code");
          method.addStatement(
              "return $L.getOrDefault($L(code), $T.empty())",
              optionals(),
              decoder(),
              Optional.class);
        });
  }

  /** Returns a method from a slot's name and a code to a constant. */
  String requirer() {
    return helper(
        "require",
        method ->
            method
                .returns(type())
                .addParameter(String.class, "slot")
                .addParameter(JdkTypes.of(codeType), "code")
                .addCode(
                    scope.code(
                        """
            $type:T known = $decode:L(code);
            if (known == null) {
              throw new $illegalState:T(slot + " holds " + code + $rest:S);
            }
            return known;
            """,
                        Map.of(
                            "type",
                            type(),
                            "decode",
                            decoder(),
                            "illegalState",
                            IllegalStateException.class,
                            "rest",
                            ", which is no code of " + enumeration.name().localName()))));
  }

  String describer() {
    return helper(
        "describe",
        method ->
            method
                .returns(String.class)
                .addParameter(JdkTypes.of(codeType), "code")
                .addStatement("$T known = $L(code)", type(), decoder())
                .addStatement("return known == null ? \"unknown(\" + code + \")\" : known.name()"));
  }

  /** Returns the code to store: the one that is held, if it stands for the value already. */
  CodeBlock encode(CodeBlock value, Supplier<CodeBlock> held) {
    boolean ambiguous = enumeration.constants().stream().anyMatch(EnumHelpers::hasSeveralCodes);
    String encoder =
        helper(
            "encode",
            method -> {
              method.returns(JdkTypes.of(codeType)).addParameter(type(), "value");
              if (ambiguous) {
                method
                    .addParameter(JdkTypes.of(codeType), "held")
                    .beginControlFlow(
                        "if ($L(held) == $T.requireNonNull(value))", decoder(), Objects.class)
                    .addStatement("return held")
                    .endControlFlow();
              }
              method.addCode("return switch (value) {\n$>");
              for (Constant constant : enumeration.constants()) {
                method.addCode(
                    "case $L -> $L;\n", constant.name(), JdkTypes.literal(constant.firstCode()));
              }
              method.addCode("$<};\n");
            });
    return ambiguous
        ? CodeBlock.of("$L($L, $L)", encoder, value, held.get())
        : CodeBlock.of("$L($L)", encoder, value);
  }

  /** Returns a method from a code to a constant, or to null. */
  private String decoder() {
    return helper(
        "decode",
        method -> {
          method
              .addAnnotation(ClassScope.usesNull())
              .returns(type())
              .addParameter(JdkTypes.of(codeType), "code");
          CodeBlock.Builder cases = CodeBlock.builder();
          for (Constant constant : enumeration.constants()) {
            // Java has no switch on ranges, nor on a long.
            if (codeType == Primitive.INT
                && constant.codes().stream().allMatch(CodeRange::isSingle)) {
              String labels =
                  constant.codes().stream()
                      .map(range -> Long.toString(range.first()))
                      .collect(Collectors.joining(", "));
              cases.add("case $L -> $T.$L;\n", labels, type(), constant.name());
            } else {
              method
                  .beginControlFlow("if ($L)", isAnyOf(constant.codes()))
                  .addStatement("return $T.$L", type(), constant.name())
                  .endControlFlow();
            }
          }
          method.addCode(
              cases.isEmpty()
                  ? CodeBlock.of("return null;\n")
                  : CodeBlock.of(
                      "return switch (code) {\n$>$Ldefault -> null;\n$<};\n", cases.build()));
        });
  }

  /** Returns a map that holds each constant's {@code Optional}, so that a scan allocates none. */
  private String optionals() {
    TypeVariableName e = TypeVariableName.get("E");
    TypeName enumOfE = ParameterizedTypeName.get(ClassName.get(Enum.class), e);
    String builder =
        scope.helper(
            "optionalsOf",
            method ->
                method
                    .addModifiers(Modifier.STATIC)
                    .addTypeVariable(e.withBounds(enumOfE))
                    .returns(mapToOptional(e))
                    .addParameter(ParameterizedTypeName.get(ClassName.get(Class.class), e), "type")
                    .addCode(
                        """
            // Made once, so that reading a code allocates nothing.
            $T optionals = new $T<>(type);
            for (E constant : type.getEnumConstants()) {
              optionals.put(constant, $T.of(constant));
            }
            return optionals;
            """,
                        mapToOptional(e),
                        EnumMap.class,
                        Optional.class));
    return scope.constant(
        "optionals " + enumeration.name(),
        Phrases.upperSnakeCase(enumeration.name().simpleName()) + "_OPTIONALS",
        mapToOptional(type()),
        () -> CodeBlock.of("$L($T.class)", builder, type()));
  }

  private static TypeName mapToOptional(TypeName key) {
    return ParameterizedTypeName.get(ClassName.get(EnumMap.class), key, JdkTypes.optionalOf(key));
  }

  private String helper(String verb, Consumer<MethodSpec.Builder> definition) {
    return scope.helper(
        verb + " " + codeType + " " + enumeration.name(),
        verb + Phrases.capitalized(enumeration.name().simpleName()),
        method -> definition.accept(method.addModifiers(Modifier.STATIC)));
  }

  private static boolean hasSeveralCodes(Constant constant) {
    return constant.codes().size() > 1 || !constant.codes().get(0).isSingle();
  }

  private String isAnyOf(List<CodeRange> ranges) {
    return ranges.stream()
        .map(
            range -> {
              String test = isIn(range);
              return ranges.size() > 1 && !range.isSingle() ? "(" + test + ")" : test;
            })
        .collect(Collectors.joining(" || "));
  }

  private String isIn(CodeRange range) {
    if (range.isSingle()) {
      return "code == " + JdkTypes.literal(range.first());
    }
    // A bound that the type itself ensures is left out: linters flag a test that cannot fail.
    IntegerWidth all = new IntegerWidth(codeType.bits(), true);
    StringJoiner bounds = new StringJoiner(" && ").setEmptyValue("true");
    if (range.first() > all.min()) {
      bounds.add("code >= " + JdkTypes.literal(range.first()));
    }
    if (range.last() < all.max()) {
      bounds.add("code <= " + JdkTypes.literal(range.last()));
    }
    return bounds.toString();
  }
}
