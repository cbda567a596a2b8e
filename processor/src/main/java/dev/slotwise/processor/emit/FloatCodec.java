package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.slotwise.schema.Primitive;

/** An IEEE 754 number. Raw bits go both ways, so that NaN payloads are kept. */
record FloatCodec(SlotRefs refs, Primitive javaType) implements Codec {
  @Override
  public TypeName getterType() {
    return JdkTypes.of(javaType);
  }

  @Override
  public CodeBlock read(CodeBlock at) {
    return CodeBlock.of(
        isFloat() ? "$T.intBitsToFloat($L)" : "$T.longBitsToDouble($L)",
        getterType().box(),
        bits().readRaw(at));
  }

  @Override
  public CodeBlock write(CodeBlock at, CodeBlock value) {
    return bits()
        .store(
            at,
            CodeBlock.of(
                isFloat() ? "$T.floatToRawIntBits($L)" : "$T.doubleToRawLongBits($L)",
                getterType().box(),
                value));
  }

  private boolean isFloat() {
    return javaType == Primitive.FLOAT;
  }

  private IntegerCodec bits() {
    return new IntegerCodec(refs, isFloat() ? Primitive.INT : Primitive.LONG);
  }
}
