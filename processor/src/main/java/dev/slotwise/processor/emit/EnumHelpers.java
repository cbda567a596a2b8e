package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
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
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The helpers that turn one enum's constants into codes of one type, and back. */
record EnumHelpers(ClassScope scope, Enumeration enumeration, Primitive codeType) {
  private static final String FIND =
      """
      static $3T find($2T code) {
        return $4L.getOrDefault($5L(code), Optional.empty());
      }
      """;

  private static final String REQUIRE =
      """
      static $1T require(String slot, $2T code) {
        $1T known = $3L(code);
        if (known == null) {
          throw new IllegalStateException(slot + " holds " + code + ", which is no code of $4L");
        }
        return known;
      }
      """;

  private static final String DESCRIBE =
      """
      static String describe($2T code) {
        $1T known = $3L(code);
        return known == null ? "unknown(" + code + ")" : known.name();
      }
      """;

  private static final String ENCODE_KEEPING =
      """
      static $2T encode($1T value, $2T held) {
        if ($4L(held) == Objects.requireNonNull(value)) {
          return held;
        }
        $3L}
      """;

  private static final String OPTIONALS_OF =
      """
      static $1T optionalsOf($2T type) {
        // Each Optional is made once, so that reading a code allocates nothing.
        $1T optionals = new $3T<>(type);
        for (E constant : type.getEnumConstants()) {
          optionals.put(constant, Optional.of(constant));
        }
        return optionals;
      }
      """;

  ClassName type() {
    return scope.type(enumeration.name());
  }

  /** Returns a method from a code to an {@code Optional}. */
  String finder() {
    return helper(
        "find",
        FIND,
        () -> List.of(JdkTypes.generic(Optional.class, type()), optionals(), decoder()));
  }

  /** Returns a method from a slot's name and a code to a constant. */
  String requirer() {
    return helper("require", REQUIRE, () -> List.of(decoder(), enumeration.name().localName()));
  }

  String describer() {
    return helper("describe", DESCRIBE, () -> List.of(decoder()));
  }

  /** Returns a method that tells whether a code is one of a constant's. */
  String tester(Constant constant) {
    String words =
        Stream.of(constant.name().toLowerCase(Locale.ROOT).split("_", -1))
            .filter(word -> !word.isEmpty())
            .map(Phrases::capitalized)
            .collect(Collectors.joining());
    return scope.helperNamed(
        "is " + enumeration.name() + " " + constant.name(),
        "is" + words,
        () ->
            scope
                .templates()
                .method(
                    "static boolean is($1T code) {\n  return $2L;\n}",
                    JdkTypes.of(codeType),
                    isAnyOf(constant.codes())));
  }

  /** Returns the code to store: the one that is held, if it stands for the value already. */
  CodeBlock encode(CodeBlock value, Supplier<CodeBlock> held) {
    if (enumeration.constants().stream().anyMatch(EnumHelpers::hasSeveralCodes)) {
      String encoder = helper("encode", ENCODE_KEEPING, () -> List.of(firstCodes(), decoder()));
      return CodeBlock.of("$L($L, $L)", encoder, value, held.get());
    }
    String encoder =
        helper("encode", "static $2T encode($1T value) {\n  $3L}", () -> List.of(firstCodes()));
    return CodeBlock.of("$L($L)", encoder, value);
  }

  private CodeBlock firstCodes() {
    List<Constant> constants = enumeration.constants();
    if (constants.size() == 1) {
      return scope.code(
          "Objects.requireNonNull(value);\nreturn $1L;\n",
          JdkTypes.literal(constants.get(0).firstCode()));
    }
    CodeBlock.Builder code = CodeBlock.builder().add("return switch (value) {\n");
    constants.forEach(
        one -> code.add("  case $L -> $L;\n", one.name(), JdkTypes.literal(one.firstCode())));
    return code.add("};\n").build();
  }

  /** Returns a method from a code to a constant, or to null. */
  private String decoder() {
    return helper("decode", "static $1T decode($2T code) {\n  $3L}", () -> List.of(decoding()));
  }

  private CodeBlock decoding() {
    boolean switches = enumeration.constants().stream().filter(this::fitsSwitch).count() > 1;
    CodeBlock.Builder code = CodeBlock.builder();
    CodeBlock.Builder cases = CodeBlock.builder();
    for (Constant constant : enumeration.constants()) {
      if (switches && fitsSwitch(constant)) {
        String labels =
            constant.codes().stream()
                .map(range -> Long.toString(range.first()))
                .collect(Collectors.joining(", "));
        cases.add("  case $L -> $T.$L;\n", labels, type(), constant.name());
      } else {
        code.add(
            "if ($L) {\n  return $T.$L;\n}\n", isAnyOf(constant.codes()), type(), constant.name());
      }
    }
    String none = scope.nullConstant("NO_" + constantStem(), type(), CodeBlock.of("$T[1]", type()));
    return switches
        ? code.add("return switch (code) {\n$L  default -> $L;\n};\n", cases.build(), none).build()
        : code.add("return $L;\n", none).build();
  }

  /** Java has no switch on ranges, nor on a long. */
  private boolean fitsSwitch(Constant constant) {
    return codeType == Primitive.INT && constant.codes().stream().allMatch(CodeRange::isSingle);
  }

  /** Returns a map that holds each constant's {@code Optional}, so that a scan allocates none. */
  private String optionals() {
    TypeVariableName e = TypeVariableName.get("E");
    String builder =
        scope.helperNamed(
            "optionalsOf",
            "optionalsOf",
            () ->
                scope
                    .templates()
                    .method(
                        OPTIONALS_OF,
                        mapToOptional(e),
                        JdkTypes.generic(Class.class, e),
                        EnumMap.class)
                    .addTypeVariable(e.withBounds(JdkTypes.generic(Enum.class, e))));
    return scope.constant(
        "optionals " + enumeration.name(),
        constantStem() + "_OPTIONALS",
        mapToOptional(type()),
        field -> field.initializer("$L($T.class)", builder, type()));
  }

  private String constantStem() {
    return Phrases.upperSnakeCase(enumeration.name().simpleName());
  }

  private static TypeName mapToOptional(TypeName key) {
    return JdkTypes.generic(EnumMap.class, key, JdkTypes.generic(Optional.class, key));
  }

  /** The template's first two arguments are the enum and the type of its codes. */
  private String helper(String verb, String template, Supplier<List<?>> others) {
    return scope.helperNamed(
        verb + " " + codeType + " " + enumeration.name(),
        verb + Phrases.capitalized(enumeration.name().simpleName()),
        () ->
            scope
                .templates()
                .method(
                    template,
                    Stream.concat(Stream.of(type(), JdkTypes.of(codeType)), others.get().stream())
                        .toArray()));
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
