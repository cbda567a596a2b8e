package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.HexFormat;

/** Raw bytes, copied out and in. */
record BytesCodec(SlotRefs refs) implements Codec {
  private static final String CHECK_COUNT =
      """
      static void checkByteCount(String slot, byte[] value, int size) {
        if (value.length != size) {
          throw new IllegalArgumentException(slot + " holds " + size + " bytes, not " + value.length);
        }
      }
      """;

  @Override
  public TypeName getterType() {
    return JdkTypes.BYTES;
  }

  @Override
  public CodeBlock read(CodeBlock at) {
    return new Storage(refs.scope()).readBytes(at, refs.elementSize());
  }

  @Override
  public CodeBlock write(CodeBlock at, CodeBlock value) {
    return CodeBlock.builder()
        .add(
            "$L($S, $L, $L);\n",
            refs.scope().helper(CHECK_COUNT),
            refs.title(),
            value,
            refs.elementSize())
        .add("$L($L, $L);\n", new Storage(refs.scope()).bytesWriter(), at, value)
        .build();
  }

  @Override
  public CodeBlock describe(CodeBlock at, CodeBlock value) {
    int size = refs.slot().elementSize();
    int shown = Math.min(size, 16);
    CodeBlock start = new Storage(refs.scope()).readBytes(at, CodeBlock.of("$L", shown));
    return CodeBlock.of(
        "$T.of().formatHex($L)$L", HexFormat.class, start, shown < size ? " + \"...\"" : "");
  }
}
