package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.nio.ByteBuffer;

/** The bytes of a part as a live slice, which only a writer's can change. It has no setter. */
record BufferCodec(SlotRefs refs) implements Codec {
  @Override
  public TypeName getterType() {
    return ClassName.get(ByteBuffer.class);
  }

  @Override
  public CodeBlock read(CodeBlock at) {
    return CodeBlock.of(
        "$L($L, $L)$L",
        new Storage(refs.scope()).slicer(),
        at,
        refs.elementSize(),
        refs.scope().isWriter() ? "" : ".asReadOnlyBuffer()");
  }

  @Override
  public CodeBlock write(CodeBlock at, CodeBlock value) {
    throw new IllegalStateException(refs.title() + " has no setter");
  }
}
