package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.slotwise.schema.Endian;
import java.util.UUID;

/** A UUID. The slot's byte order applies to its first three fields, and the rest is big-endian. */
record UuidCodec(SlotRefs refs) implements Codec {
  private static final String READ =
      """
      UUID read(int at) {
        long high = ((long) $1L << 32) | (($2L & 0xFFFFL) << 16) | ($3L & 0xFFFFL);
        return new UUID(high, $4L);
      }
      """;

  private static final String WRITE =
      """
      void write(int at, UUID value) {
        long high = value.getMostSignificantBits();
        $1L$2L$3L$4L}
      """;

  @Override
  public TypeName getterType() {
    return ClassName.get(UUID.class);
  }

  @Override
  public CodeBlock read(CodeBlock at) {
    String reader =
        helper(
            "readUuid",
            READ,
            storage().readInteger(CodeBlock.of("at"), Integer.BYTES, refs.order()),
            storage().readInteger(CodeBlock.of("at + 4"), Short.BYTES, refs.order()),
            storage().readInteger(CodeBlock.of("at + 6"), Short.BYTES, refs.order()),
            storage().readInteger(CodeBlock.of("at + 8"), Long.BYTES, Endian.BIG_ENDIAN));
    return CodeBlock.of("$L($L)", reader, at);
  }

  @Override
  public CodeBlock write(CodeBlock at, CodeBlock value) {
    String writer =
        helper(
            "writeUuid",
            WRITE,
            field("at", Integer.BYTES, refs.order(), "(int) (high >>> 32)"),
            field("at + 4", Short.BYTES, refs.order(), "(int) (high >>> 16)"),
            field("at + 6", Short.BYTES, refs.order(), "(int) high"),
            field("at + 8", Long.BYTES, Endian.BIG_ENDIAN, "value.getLeastSignificantBits()"));
    return CodeBlock.of("$L($L, $L);\n", writer, at, value);
  }

  private CodeBlock field(String at, int size, Endian order, String value) {
    return storage().writeInteger(CodeBlock.of(at), size, order, CodeBlock.of(value));
  }

  private String helper(String stem, String template, CodeBlock... fields) {
    String name = stem + Storage.orderSuffix(refs.order());
    return refs.scope()
        .helperNamed(
            name, name, () -> refs.scope().templates().method(template, (Object[]) fields));
  }

  private Storage storage() {
    return new Storage(refs.scope());
  }
}
