package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.Optional;
import java.util.function.Supplier;

/** A user's record of one component, stored as that component. */
record RecordCodec(SlotRefs refs, ClassName type, String component, Codec stored) implements Codec {
  /** A larger value is not loaded just to be described. */
  private static final int LARGEST_DESCRIBED = 1 << 16;

  private static final String DESCRIBE =
      """
      static String describeRecord($1T value, String stored) {
        try {
          String own = String.valueOf(value.get());
          // A record that has no toString of its own shows only the address of a byte[].
          return own.contains("[B@") ? stored : $2L(own, 80);
        } catch (RuntimeException refused) {
          // The record's constructor may refuse what the bytes hold.
          return stored;
        }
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
  public CodeBlock readValid(CodeBlock at) {
    return CodeBlock.of("new $T($L)", type, stored.readValid(at));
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
    CodeBlock plain = stored.describe(at, stored.readValid(at));
    if (refs.slot().elementSize() > LARGEST_DESCRIBED) {
      return plain;
    }
    TypeName supplier = JdkTypes.generic(Supplier.class, WildcardTypeName.subtypeOf(Object.class));
    String describer =
        refs.scope().helper(DESCRIBE, supplier, new ObjectMethods(refs.scope()).shortener());
    return CodeBlock.of("$L(() -> $L, \"\" + $L)", describer, value, plain);
  }

  @Override
  public Optional<CodeBlock> hasValue(CodeBlock at) {
    return stored.hasValue(at);
  }

  @Override
  public Optional<String> limits() {
    return stored.limits();
  }
}
