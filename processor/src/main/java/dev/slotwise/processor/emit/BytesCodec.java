package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.HexFormat;
import javax.lang.model.element.Modifier;

/** Raw bytes, copied out and in. */
record BytesCodec(SlotRefs refs) implements Codec {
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
    String checker =
        refs.scope()
            .helper(
                "checkByteCount",
                method ->
                    method
                        .addModifiers(Modifier.STATIC)
                        .addParameter(String.class, "slot")
                        .addParameter(JdkTypes.BYTES, "value")
                        .addParameter(int.class, "size")
                        .addCode(
                            refs.scope()
                                .code(
                                    """
            if (value.length != size) {
              throw new $illegalArgument:T(slot + " holds " + size + " bytes, not " + value.length);
            }
            """)));
    return CodeBlock.builder()
        .add("$L($S, $L, $L);\n", checker, refs.title(), value, refs.elementSize())
        .add(new Storage(refs.scope()).writeBytes(at, value))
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
