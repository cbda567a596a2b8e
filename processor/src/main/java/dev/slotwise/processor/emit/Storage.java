package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.text.Phrases;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The only generated code that touches bytes: helpers over the array, or else the buffer. */
record Storage(ClassScope scope) {
  private static final String READ =
      """
      if (buffer == null) {
        return $fromArray:L;
      }
      // The narrower type lets the JIT inline this, whatever other buffers the program uses.
      if (buffer instanceof $mapped:T direct) {
        return $fromDirect:L;
      }
      return $fromBuffer:L;
      """;
  private static final String WRITE =
      """
      if (buffer == null) {
        $toArray:L;
      } else {
        $toBuffer:L;
      }
      """;

  /** A number that the JVM loads at once. A view's buffer is always little-endian. */
  private record Word(Primitive type, Endian order) {
    String suffix() {
      return Phrases.capitalized(type.keyword())
          + (type == Primitive.BYTE ? "" : orderSuffix(order));
    }

    String bufferSuffix() {
      return type == Primitive.BYTE ? "" : Phrases.capitalized(type.keyword());
    }

    CodeBlock inOrder(CodeBlock value) {
      return order == Endian.BIG_ENDIAN && type != Primitive.BYTE
          ? CodeBlock.of("$T.reverseBytes($L)", JdkTypes.of(type).box(), value)
          : value;
    }
  }

  /** Returns the integer type of exactly that size, if Java has one. */
  static Optional<Primitive> wordOf(int size) {
    return Stream.of(Primitive.BYTE, Primitive.SHORT, Primitive.INT, Primitive.LONG)
        .filter(type -> type.bytes() == size)
        .findFirst();
  }

  /** Returns the type that {@link #writeInteger} takes. */
  static Primitive carrierOf(int size) {
    return size <= Integer.BYTES && wordOf(size).isPresent() ? Primitive.INT : Primitive.LONG;
  }

  /** Returns a signed value of type {@link #wordOf}, or for an odd size an unsigned long. */
  CodeBlock readInteger(CodeBlock at, int size, Endian order) {
    return wordOf(size)
        .map(type -> CodeBlock.of("$L($L)", wordReader(new Word(type, order)), at))
        .orElseGet(() -> CodeBlock.of("$L($L, $L)", oddReader(order), at, size));
  }

  /** Returns a statement that stores the low bytes of a value. */
  CodeBlock writeInteger(CodeBlock at, int size, Endian order, CodeBlock value) {
    return wordOf(size)
        .map(type -> CodeBlock.of("$L($L, $L);\n", wordWriter(new Word(type, order)), at, value))
        .orElseGet(() -> CodeBlock.of("$L($L, $L, $L);\n", oddWriter(order), at, size, value));
  }

  CodeBlock readBytes(CodeBlock at, CodeBlock size) {
    String helper =
        scope.helper(
            "readBytes",
            method ->
                method
                    .returns(JdkTypes.BYTES)
                    .addParameter(int.class, "at")
                    .addParameter(int.class, "size")
                    .addCode(
                        scope.code(
                            """
            if (buffer == null) {
              return $arrays:T.copyOfRange(array, offset + at, offset + at + size);
            }
            byte[] bytes = new byte[size];
            buffer.get(offset + at, bytes);
            return bytes;
            """)));
    return CodeBlock.of("$L($L, $L)", helper, at, size);
  }

  CodeBlock writeBytes(CodeBlock at, CodeBlock bytes) {
    String helper =
        scope.helper(
            "writeBytes",
            method ->
                method
                    .addParameter(int.class, "at")
                    .addParameter(JdkTypes.BYTES, "bytes")
                    .addCode(
                        write(
                            CodeBlock.of(
                                "$T.arraycopy(bytes, 0, array, offset + at, bytes.length)",
                                System.class),
                            CodeBlock.of("buffer.put(offset + at, bytes)"))));
    return CodeBlock.of("$L($L, $L);\n", helper, at, bytes);
  }

  /** Returns the name of a method that tells whether certain bytes lie at a position. */
  String comparer() {
    return scope.helper(
        "holdsAt",
        method ->
            method
                .returns(boolean.class)
                .addParameter(int.class, "at")
                .addParameter(JdkTypes.BYTES, "bytes")
                .addCode(
                    """
                    for (int i = 0; i < bytes.length; i++) {
                      if ($L != bytes[i]) {
                        return false;
                      }
                    }
                    return true;
                    """,
                    readInteger(CodeBlock.of("at + i"), 1, Endian.LITTLE_ENDIAN)));
  }

  private String wordReader(Word word) {
    return scope.helper(
        "read" + word.suffix(),
        method ->
            method
                .returns(JdkTypes.of(word.type))
                .addParameter(int.class, "at")
                .addCode(
                    scope.code(
                        READ,
                        Map.of(
                            "fromArray",
                                word.type == Primitive.BYTE
                                    ? CodeBlock.of("array[offset + at]")
                                    : CodeBlock.of(
                                        "($L) $L.get(array, offset + at)",
                                        word.type.keyword(),
                                        handle(word)),
                            "fromDirect",
                                word.inOrder(
                                    CodeBlock.of("direct.get$L(offset + at)", word.bufferSuffix())),
                            "fromBuffer",
                                word.inOrder(
                                    CodeBlock.of(
                                        "buffer.get$L(offset + at)", word.bufferSuffix()))))));
  }

  private String wordWriter(Word word) {
    Primitive carrier = carrierOf(word.type.bytes());
    CodeBlock value =
        CodeBlock.of(carrier == word.type ? "value" : "(" + word.type.keyword() + ") value");
    return scope.helper(
        "write" + word.suffix(),
        method ->
            method
                .addParameter(int.class, "at")
                .addParameter(JdkTypes.of(carrier), "value")
                .addCode(
                    write(
                        word.type == Primitive.BYTE
                            ? CodeBlock.of("array[offset + at] = $L", value)
                            : CodeBlock.of("$L.set(array, offset + at, $L)", handle(word), value),
                        CodeBlock.of(
                            "buffer.put$L(offset + at, $L)",
                            word.bufferSuffix(),
                            word.inOrder(value)))));
  }

  private String oddReader(Endian order) {
    return scope.helper(
        "readUnsigned" + orderSuffix(order),
        method ->
            method
                .returns(long.class)
                .addParameter(int.class, "at")
                .addParameter(int.class, "size")
                .addCode(
                    """
            long value = 0;
            for (int i = 0; i < size; i++) {
              value |= ($L(at + i) & 0xFFL) << (8 * $L);
            }
            return value;
            """,
                    wordReader(new Word(Primitive.BYTE, order)),
                    significance(order)));
  }

  private String oddWriter(Endian order) {
    return scope.helper(
        "writeLowBytes" + orderSuffix(order),
        method ->
            method
                .addParameter(int.class, "at")
                .addParameter(int.class, "size")
                .addParameter(long.class, "value")
                .addCode(
                    """
            for (int i = 0; i < size; i++) {
              $L(at + i, (int) (value >>> (8 * $L)));
            }
            """,
                    wordWriter(new Word(Primitive.BYTE, order)),
                    significance(order)));
  }

  private String handle(Word word) {
    String name = Phrases.upperSnakeCase(word.suffix());
    return scope.constant(
        name,
        name,
        ClassName.get(VarHandle.class),
        () ->
            CodeBlock.of(
                "$T.byteArrayViewVarHandle($L[].class, $T.$L)",
                MethodHandles.class,
                word.type.keyword(),
                ByteOrder.class,
                word.order));
  }

  private CodeBlock write(CodeBlock toArray, CodeBlock toBuffer) {
    return scope.code(WRITE, Map.of("toArray", toArray, "toBuffer", toBuffer));
  }

  private static String significance(Endian order) {
    return order == Endian.LITTLE_ENDIAN ? "i" : "(size - 1 - i)";
  }

  private static String orderSuffix(Endian order) {
    return order == Endian.LITTLE_ENDIAN ? "Le" : "Be";
  }
}
