package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javax.lang.model.element.Modifier;

/** A user's record of one component, stored as that component. */
record RecordCodec(SlotRefs refs, ClassName type, String component, Codec stored) implements Codec {
  /** A larger value is not loaded just to be described. */
  private static final int LARGEST_DESCRIBED = 1 << 16;

  private static final String DESCRIBE =
      """
      try {
        $string:T own = $string:T.valueOf(value.get());
        // A record that has no toString of its own shows only the address of a byte[].
        return own.contains("[B@") ? stored : $shorten:L(own, 80);
      } catch ($runtime:T refused) {
        // The record's constructor may refuse what the bytes hold.
        return stored;
      }
      """;

  @Override
  public TypeName getterType() {
    return type;
  }

  @Override
  public CodeBlock read(CodeBlock at) {
    return CodeBlock.of("new $T($L)", type, stored.read(at));
  }

  @Override
  public CodeBlock write(CodeBlock at, CodeBlock value) {
    return CodeBlock.builder()
        .addStatement("$T component = $L.$L()", stored.getterType(), value, component)
        .add(stored.writeAsRead(at, CodeBlock.of("component")))
        .build();
  }

  @Override
  public CodeBlock describe(CodeBlock at, CodeBlock value) {
    CodeBlock plain = stored.describe(at, stored.read(at));
    if (refs.slot().elementSize() > LARGEST_DESCRIBED) {
      return plain;
    }
    ClassScope scope = refs.scope();
    String describer =
        scope.helper(
            "describeRecord",
            method ->
                method
                    .addModifiers(Modifier.STATIC)
                    .returns(String.class)
                    .addParameter(
                        ParameterizedTypeName.get(
                            ClassName.get(Supplier.class),
                            WildcardTypeName.subtypeOf(Object.class)),
                        "value")
                    .addParameter(String.class, "stored")
                    .addCode(
                        scope.code(
                            DESCRIBE, Map.of("shorten", new ObjectMethods(scope).shortener()))));
    return CodeBlock.of("$L(() -> $L, \"\" + $L)", describer, value, plain);
  }

  @Override
  public Optional<Codec> storedCode() {
    return stored.storedCode();
  }
}
