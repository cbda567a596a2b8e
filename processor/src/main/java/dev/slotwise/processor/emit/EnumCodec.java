package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.slotwise.processor.names.SlotMethod;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.ValueType.EnumType;
import java.util.Optional;

/** An enum, or an {@code Optional} of one, stored as its code. */
final class EnumCodec implements Codec {
  private final SlotRefs refs;
  private final boolean optional;
  private final IntegerCodec code;
  private final EnumHelpers helpers;

  EnumCodec(SlotRefs refs, EnumType type) {
    Primitive codeType = refs.slot().width().naturalType();
    this.refs = refs;
    this.optional = type.optional();
    this.code = new IntegerCodec(refs, codeType);
    this.helpers = new EnumHelpers(refs.scope(), type.enumeration(), codeType);
  }

  @Override
  public TypeName getterType() {
    return optional ? JdkTypes.generic(Optional.class, setterType()) : setterType();
  }

  @Override
  public TypeName setterType() {
    return helpers.type();
  }

  @Override
  public CodeBlock read(CodeBlock at) {
    return optional
        ? CodeBlock.of("$L($L)", helpers.finder(), code.read(at))
        : CodeBlock.of("$L($S, $L)", helpers.requirer(), refs.title(), code.read(at));
  }

  @Override
  public CodeBlock write(CodeBlock at, CodeBlock value) {
    return code.store(at, helpers.encode(value, () -> code.read(at)));
  }

  @Override
  public CodeBlock writeAsRead(CodeBlock at, CodeBlock value) {
    if (!optional) {
      return write(at, value);
    }
    return CodeBlock.builder()
        .beginControlFlow("if ($L.isPresent())", value)
        .add(write(at, CodeBlock.of("$L.get()", value)))
        .nextControlFlow("else if ($L.isPresent())", read(at))
        .addStatement(
            "throw new $T($S)",
            IllegalArgumentException.class,
            refs.title()
                + " has no code for an empty value; use "
                + SlotMethod.STORED_SETTER.nameFor(refs.slot()))
        .endControlFlow()
        .build();
  }

  @Override
  public CodeBlock describe(CodeBlock at, CodeBlock value) {
    CodeBlock stored = CodeBlock.of("$L()", refs.slot().codeName());
    if (refs.slot().traits().hex()) {
      return CodeBlock.of(
          "$L($L).map($T::name).orElse(\"unknown(\" + $L + \")\")",
          helpers.finder(),
          stored,
          helpers.type(),
          new ObjectMethods(refs.scope()).inHex(stored, refs.slot().width().bits()));
    }
    return CodeBlock.of("$L($L)", helpers.describer(), stored);
  }

  @Override
  public Optional<CodeBlock> hasValue(CodeBlock at) {
    return optional
        ? Optional.empty()
        : Optional.of(CodeBlock.of("$L($L).isPresent()", helpers.finder(), code.read(at)));
  }
}
