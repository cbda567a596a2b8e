package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.slotwise.schema.Primitive;

/** An integer that is zero or not. Only a change is written, so a stored 5 stays 5 while true. */
record BooleanCodec(SlotRefs refs) implements Codec {
  @Override
  public TypeName getterType() {
    return TypeName.BOOLEAN;
  }

  @Override
  public CodeBlock read(CodeBlock at) {
    CodeBlock raw = integer().readRaw(at);
    return refs.slot().mask().isPresent()
        ? CodeBlock.of("($L & $L) != 0", raw, refs.constant("MASK"))
        : CodeBlock.of("$L != 0", raw);
  }

  @Override
  public CodeBlock write(CodeBlock at, CodeBlock value) {
    CodeBlock store = integer().store(at, CodeBlock.of("$L ? 1 : 0", value));
    if (refs.slot().width().bits() == 1) {
      return store;
    }
    return CodeBlock.builder()
        .beginControlFlow("if ($L != ($L))", value, read(at))
        .add(store)
        .endControlFlow()
        .build();
  }

  /** A bare comparison would bind less tightly than the {@code +} that joins it to its label. */
  @Override
  public CodeBlock describe(CodeBlock at, CodeBlock value) {
    return CodeBlock.of("$T.toString($L)", Boolean.class, value);
  }

  private IntegerCodec integer() {
    return new IntegerCodec(refs, Primitive.INT);
  }
}
