package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.text.Phrases;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Optional;

/** The only generated code that touches bytes: helpers over the array, or else the buffer. */
record Storage(ClassScope scope) {
  private static final String READ_WORD =
      """
      $1T read(int at) {
        if (buffer == null) {
          return $2L;
        }
        // The narrower type lets the JIT inline the call, whatever other buffers the program uses.
        if (buffer instanceof MappedByteBuffer direct) {
          return $3L;
        }
        return $4L;
      }
      """;

  private static final String WRITE_WORD =
      """
      void write(int at, $1T value) {
        if (buffer == null) {
          $2L;
        } else {
          buffer.put$3L(offset + at, $4L);
        }
      }
      """;

  private static final String READ_ODD_SIZE =
      """
      long read(int at, int size) {
        long value = 0;
        for (int i = 0; i < size; i++) {
          value |= ($1L(at + i) & 0xFFL) << (8 * $2L);
        }
        return value;
      }
      """;

  private static final String WRITE_ODD_SIZE =
      """
      void write(int at, int size, long value) {
        for (int i = 0; i < size; i++) {
          $1L(at + i, (int) (value >>> (8 * $2L)));
        }
      }
      """;

  private static final String READ_BYTES =
      """
      byte[] readBytes(int at, int size) {
        if (buffer == null) {
          return Arrays.copyOfRange(array, offset + at, offset + at + size);
        }
        byte[] bytes = new byte[size];
        buffer.get(offset + at, bytes);
        return bytes;
      }
      """;

  private static final String WRITE_BYTES =
      """
      void writeBytes(int at, byte[] bytes) {
        if (buffer == null) {
          System.arraycopy(bytes, 0, array, offset + at, bytes.length);
        } else {
          buffer.put(offset + at, bytes);
        }
      }
      """;

  private static final String SLICE =
      """
      ByteBuffer slice(int at, int size) {
        return (buffer == null ? ByteBuffer.wrap(array) : buffer).slice(offset + at, size);
      }
      """;

  private static final String HOLDS_AT =
      """
      boolean holdsAt(int at, byte[] bytes) {
        int same = 0;
        while (same < bytes.length && $1L(at + same) == bytes[same]) {
          same++;
        }
        return same == bytes.length;
      }
      """;

  private static final Word BYTE = new Word(Primitive.BYTE, Endian.LITTLE_ENDIAN);

  /** A number that the JVM loads at once. A view's buffer is always little-endian. */
  private record Word(Primitive type, Endian order) {
    String suffix() {
      return type == Primitive.BYTE ? "Byte" : bufferSuffix() + orderSuffix(order);
    }

    String bufferSuffix() {
      return type == Primitive.BYTE ? "" : Phrases.capitalized(type.keyword());
    }

    CodeBlock inOrder(String value) {
      return order == Endian.BIG_ENDIAN && type != Primitive.BYTE
          ? CodeBlock.of("$T.reverseBytes($L)", JdkTypes.of(type).box(), value)
          : CodeBlock.of(value);
    }
  }

  /** Returns the integer type of exactly that size, if Java has one. */
  static Optional<Primitive> wordOf(int size) {
    return switch (size) {
      case Byte.BYTES -> Optional.of(Primitive.BYTE);
      case Short.BYTES -> Optional.of(Primitive.SHORT);
      case Integer.BYTES -> Optional.of(Primitive.INT);
      case Long.BYTES -> Optional.of(Primitive.LONG);
      default -> Optional.empty();
    };
  }

  /** Returns the type that {@link #writeInteger} takes. */
  static Primitive carrierOf(int size) {
    return size <= Integer.BYTES && wordOf(size).isPresent() ? Primitive.INT : Primitive.LONG;
  }

  /** Returns a signed value of type {@link #wordOf}, or for an odd size an unsigned long. */
  CodeBlock readInteger(CodeBlock at, int size, Endian order) {
    return wordOf(size)
        .map(type -> CodeBlock.of("$L($L)", wordReader(new Word(type, order)), at))
        .orElseGet(() -> CodeBlock.of("$L($L, $L)", unsignedReader(order), at, size));
  }

  /** Returns a statement that stores the low bytes of a value. */
  CodeBlock writeInteger(CodeBlock at, int size, Endian order, CodeBlock value) {
    return wordOf(size)
        .map(type -> CodeBlock.of("$L($L, $L);\n", wordWriter(new Word(type, order)), at, value))
        .orElseGet(() -> CodeBlock.of("$L($L, $L, $L);\n", lowBytesWriter(order), at, size, value));
  }

  /** Returns the name of a method that reads an integer whose size is an argument. */
  String unsignedReader(Endian order) {
    return byteLoop("readUnsigned", order, READ_ODD_SIZE, byteReader());
  }

  String lowBytesWriter(Endian order) {
    return byteLoop("writeLowBytes", order, WRITE_ODD_SIZE, byteWriter());
  }

  String byteReader() {
    return wordReader(BYTE);
  }

  String byteWriter() {
    return wordWriter(BYTE);
  }

  CodeBlock readBytes(CodeBlock at, CodeBlock size) {
    return CodeBlock.of("$L($L, $L)", scope.helper(READ_BYTES), at, size);
  }

  /** Returns the name of a method that gives some bytes as a buffer that can be written. */
  String slicer() {
    return scope.helper(SLICE);
  }

  String bytesWriter() {
    return scope.helper(WRITE_BYTES);
  }

  /** Returns the name of a method that tells whether certain bytes lie at a position. */
  String comparer() {
    return scope.helper(HOLDS_AT, byteReader());
  }

  private String wordReader(Word word) {
    String name = "read" + word.suffix();
    return scope.helperNamed(
        name,
        name,
        () -> {
          String get = ".get" + word.bufferSuffix() + "(offset + at)";
          String fromArray =
              word.type == Primitive.BYTE
                  ? "array[offset + at]"
                  : "(" + word.type.keyword() + ") " + handle(word) + ".get(array, offset + at)";
          return scope
              .templates()
              .method(
                  READ_WORD,
                  JdkTypes.of(word.type),
                  fromArray,
                  word.inOrder("direct" + get),
                  word.inOrder("buffer" + get));
        });
  }

  private String wordWriter(Word word) {
    String name = "write" + word.suffix();
    return scope.helperNamed(
        name,
        name,
        () -> {
          Primitive carrier = carrierOf(word.type.bytes());
          String value = carrier == word.type ? "value" : "(" + word.type.keyword() + ") value";
          String toArray =
              word.type == Primitive.BYTE
                  ? "array[offset + at] = " + value
                  : handle(word) + ".set(array, offset + at, " + value + ")";
          return scope
              .templates()
              .method(
                  WRITE_WORD,
                  JdkTypes.of(carrier),
                  toArray,
                  word.bufferSuffix(),
                  word.inOrder(value));
        });
  }

  private String byteLoop(String verb, Endian order, String template, String eachByte) {
    String name = verb + orderSuffix(order);
    String significance = order == Endian.LITTLE_ENDIAN ? "i" : "(size - 1 - i)";
    return scope.helperNamed(
        name, name, () -> scope.templates().method(template, eachByte, significance));
  }

  private String handle(Word word) {
    String name = Phrases.upperSnakeCase(word.suffix());
    CodeBlock value =
        scope.code(
            "$1T.byteArrayViewVarHandle($2L[].class, ByteOrder.$3L)",
            MethodHandles.class,
            word.type.keyword(),
            word.order);
    return scope.constant(
        name, name, ClassName.get(VarHandle.class), field -> field.initializer(value));
  }

  static String orderSuffix(Endian order) {
    return order == Endian.LITTLE_ENDIAN ? "Le" : "Be";
  }
}
