package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.slotwise.processor.names.Binding;
import dev.slotwise.processor.names.BindingMethod;
import dev.slotwise.processor.names.Declaration;
import dev.slotwise.schema.text.Phrases;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The bodies of the methods that make views. The reader's check; the writer's call those. */
record Factories(ClassScope scope) {
  private static final String CHECK_SIZE =
      """
      static void checkSize(int size) {
        if (size != Offsets.SIZE) {
          throw new IllegalArgumentException("$1L takes $2L, but was given " + size);
        }
      }
      """;

  private static final String CHECK_ROOM =
      """
      static void checkRoom(int length, int offset, int count) {
        long needed = (long) count * Offsets.SIZE;
        if (offset < 0 || count < 0 || needed > length - offset) {
          throw new IndexOutOfBoundsException((count == 1 ? "" : "a list of " + count + " ") + "$1L takes " \
      + needed + " bytes at offset " + offset + ", but there are " + length + " in all");
        }
      }
      """;

  private static final String OPEN_ARRAY =
      """
      static Reader openArray(byte[] bytes, int offset, int count) {
        $1L(bytes.length, offset, count);
        return viewOf(bytes, $2L, offset)$3L;
      }
      """;

  private static final String OPEN_BUFFER =
      """
      static Reader openBuffer(ByteBuffer buffer, int index, int count) {
        $1L(buffer.limit(), index, count);
        // The view keeps a duplicate, so that the caller may change its buffer's limit and order.
        return buffer.hasArray() ? $4L(buffer.array(), buffer.arrayOffset() + index, count) \
      : viewOf($2L, buffer.duplicate().order(ByteOrder.LITTLE_ENDIAN), index)$3L;
      }
      """;

  private static final String CHECK_EACH =
      """
      Reader checkEach(int count) {
        for (int i = 0; i < count; i++) {
          viewOf(array, buffer, offset + i * Offsets.SIZE).checkMagic();
        }
        return this;
      }
      """;

  private static final String WRITER_OF =
      """
      static Self writerOf(Reader view) {
        return viewOf(view.array, view.buffer, view.offset);
      }
      """;

  private static final String WRITABLE =
      """
      static ByteBuffer writable(ByteBuffer buffer) {
        if (buffer.isReadOnly()) {
          throw new IllegalArgumentException("the buffer is read-only; use $1L");
        }
        return buffer;
      }
      """;

  CodeBlock create() {
    return scope.code(
        "return new Self(new byte[Offsets.SIZE], $1L, 0)$2L;\n",
        Backing.noBuffer(scope),
        scope.layout().holdsMagic() ? "." + new MagicMethods(scope).filler() + "()" : "");
  }

  /** Returns the reader's body or, for the writer, a call of the reader's method. */
  CodeBlock orWritable(BindingMethod method, Supplier<CodeBlock> ofReader) {
    return scope.isWriter()
        ? scope.code(
            "return $1L(Reader.$2L($3L));\n",
            scope.hasParts() ? new FileFactories(scope).writerOf() : scope.helper(WRITER_OF),
            method.declaration().name(),
            argumentsOf(method))
        : ofReader.get();
  }

  CodeBlock whole(String size, String start) {
    String check =
        scope.hasParts()
            ? new FileFactories(scope).sizeChecker()
            : scope.helper(CHECK_SIZE, scope.title(), Phrases.bytes(scope.layout().size()));
    return CodeBlock.of("$L($L);\nreturn wrap($L);\n", check, size, start);
  }

  CodeBlock inside(BindingMethod method) {
    return scope.hasParts()
        ? new FileFactories(scope).inside(method)
        : CodeBlock.of("return $L($L, 1);\n", opener(method), argumentsOf(method));
  }

  CodeBlock list(BindingMethod method) {
    return scope.code(
        "Reader first = $1L($2L);\nreturn viewsOf(first.array, first.buffer, first.offset, count);\n",
        opener(method),
        argumentsOf(method));
  }

  /** Returns the name of a method that checks some records, and returns a view of the first. */
  private String opener(BindingMethod method) {
    boolean ofArray = method == BindingMethod.WRAP_ARRAY_AT || method == BindingMethod.LIST_ARRAY;
    String name = ofArray ? "openArray" : "openBuffer";
    return scope.helperNamed(
        name,
        name,
        () -> {
          String room = scope.helper(CHECK_ROOM, scope.title());
          String magic =
              scope.layout().holdsMagic() ? "." + scope.helper(CHECK_EACH) + "(count)" : "";
          return ofArray
              ? scope.templates().method(OPEN_ARRAY, room, Backing.noBuffer(scope), magic)
              : scope
                  .templates()
                  .method(
                      OPEN_BUFFER,
                      room,
                      Backing.noArray(scope),
                      magic,
                      opener(BindingMethod.LIST_ARRAY));
        });
  }

  private String argumentsOf(BindingMethod method) {
    return method.declaration().parameters().stream()
        .map(Declaration.Parameter::name)
        .map(name -> scope.isWriter() && name.equals("buffer") ? writableBuffer() : name)
        .collect(Collectors.joining(", "));
  }

  private String writableBuffer() {
    return scope.helper(WRITABLE, scope.own(Binding.READER).simpleName()) + "(buffer)";
  }
}
