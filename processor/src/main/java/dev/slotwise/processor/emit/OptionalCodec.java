package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.slotwise.schema.Wrapper;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** A value in an {@code Optional}, which is empty if it is absent or its bytes are no value. */
record OptionalCodec(SlotRefs refs, Codec plain) implements Codec {
  @Override
  public TypeName getterType() {
    TypeName value = plain.getterType();
    return switch (refs.slot().traits().wrapper()) {
      // An enum's own codec returns an Optional already.
      case NONE -> value;
      case PRIMITIVE_OPTIONAL -> ClassName.get(optionalClass());
      // The wildcard lets the writer override the getter with one that returns a writer.
      case OPTIONAL ->
          JdkTypes.generic(
              Optional.class,
              isView() && !refs.scope().isWriter()
                  ? WildcardTypeName.subtypeOf(value)
                  : value.box());
    };
  }

  @Override
  public TypeName setterType() {
    return plain.setterType();
  }

  @Override
  public CodeBlock read(CodeBlock at) {
    return plain
        .hasValue(at)
        .map(
            test ->
                CodeBlock.of(
                    "$L ? $L : $T.empty()", test, wrapped(plain.readValid(at)), optionalClass()))
        .orElseGet(() -> wrapped(plain.read(at)));
  }

  @Override
  public CodeBlock read(CodeBlock at, Backing backing) {
    return isView() ? wrapped(plain.read(at, backing)) : read(at);
  }

  @Override
  public CodeBlock ifAbsent() {
    return refs.presence()
        .map(test -> CodeBlock.of("if (!$L) {\n  return $T.empty();\n}\n", test, optionalClass()))
        .orElse(CodeBlock.of(""));
  }

  @Override
  public CodeBlock write(CodeBlock at, CodeBlock value) {
    return plain.write(at, value);
  }

  @Override
  public boolean isView() {
    return plain.isView();
  }

  @Override
  public Optional<String> limits() {
    return plain.limits();
  }

  private CodeBlock wrapped(CodeBlock value) {
    TypeName type = plain.getterType();
    return switch (refs.slot().traits().wrapper()) {
      case NONE -> value;
      case PRIMITIVE_OPTIONAL -> CodeBlock.of("$T.of($L)", optionalClass(), value);
      // The expression may be of a narrower type, which would not box to this one by itself.
      case OPTIONAL ->
          type.isPrimitive()
              ? CodeBlock.of("$T.of($T.valueOf($L))", Optional.class, type.box(), value)
              : CodeBlock.of("$T.of($L)", Optional.class, value);
    };
  }

  private Class<?> optionalClass() {
    if (refs.slot().traits().wrapper() != Wrapper.PRIMITIVE_OPTIONAL) {
      return Optional.class;
    }
    TypeName value = plain.getterType();
    return value.equals(TypeName.INT)
        ? OptionalInt.class
        : value.equals(TypeName.LONG) ? OptionalLong.class : OptionalDouble.class;
  }
}
