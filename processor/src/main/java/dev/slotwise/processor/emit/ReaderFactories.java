package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.slotwise.processor.names.Binding;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** The reader's factories, which do all the checking; the writer's call them. */
record ReaderFactories(ClassScope scope) {
  private static final String READ_STREAM =
      """
      byte[] bytes = new byte[$offsets:T.SIZE];
      int length = in.readNBytes(bytes, 0, bytes.length);
      if (length < $offsets:T.SIZE) {
        throw new $eof:T(
            "the stream ended after " + length + " bytes; $title:L takes " + $offsets:T.SIZE);
      }
      """;
  private static final String WRAP_WITH_MAGIC =
      """
      try {
        return wrap(bytes);
      } catch ($illegalArgument:T e) {
        throw new $io:T(e.getMessage(), e);
      }
      """;

  /** Returns the name of the method that checks some records, and returns a view of the first. */
  static String opener(ClassScope scope) {
    return scope.nameFor("open", "open");
  }

  List<MethodSpec> publicMethods() {
    return Stream.of(Factory.values())
        .map(factory -> factory.declare(scope).addCode(bodyOf(factory)).build())
        .toList();
  }

  private CodeBlock bodyOf(Factory factory) {
    String open = opener(scope);
    Map<String, String> title = Map.of("title", scope.title());
    return switch (factory) {
      case WRAP_ARRAY -> CodeBlock.of("$L(bytes.length);\nreturn wrap(bytes, 0);\n", sizeChecker());
      case WRAP_BUFFER ->
          CodeBlock.of(
              "$L(buffer.remaining());\nreturn wrap(buffer, buffer.position());\n", sizeChecker());
      case WRAP_ARRAY_AT, WRAP_BUFFER_AT ->
          CodeBlock.of("return $L($L, 1);\n", open, factory.argumentList());
      case LIST_ARRAY, LIST_BUFFER -> listBody(scope, factory);
      case READ_FILE -> new FileMethods(scope).readWhole();
      case READ_FILE_AT -> new FileMethods(scope).readAt();
      case READ_STREAM ->
          scope.code(
              READ_STREAM
                  + (scope.layout().holdsMagic() ? WRAP_WITH_MAGIC : "return wrap(bytes);\n"),
              title);
    };
  }

  static CodeBlock listBody(ClassScope scope, Factory factory) {
    return CodeBlock.of(
        "$T first = $L($L);\nreturn viewsOf(first.array, first.buffer, first.offset, count);\n",
        scope.own(Binding.READER),
        opener(scope),
        factory.argumentList());
  }

  List<MethodSpec> openers() {
    return List.of(
        opener(JdkTypes.BYTES, "bytes", "offset")
            .addStatement("$L(bytes.length, offset, count)", roomChecker())
            .addStatement("return $L", checked(scope.code("viewOf(bytes, null, offset)")))
            .build(),
        opener(ClassName.get(ByteBuffer.class), "buffer", "index")
            .addStatement("$L(buffer.limit(), index, count)", roomChecker())
            .addCode(
                scope.code(
                    """
                if (buffer.hasArray()) {
                  return $open:L(buffer.array(), buffer.arrayOffset() + index, count);
                }
                // A duplicate, so that the caller is free to change its buffer's limit and order.
                $byteBuffer:T own = buffer.duplicate().order($byteOrder:T.LITTLE_ENDIAN);
                return $view:L;
                """,
                    Map.of(
                        "open",
                        opener(scope),
                        "view",
                        checked(scope.code("viewOf(null, own, index)")))))
            .build());
  }

  private MethodSpec.Builder opener(TypeName storage, String storageName, String positionName) {
    return MethodSpec.methodBuilder(opener(scope))
        .addAnnotation(ClassScope.usesNull())
        .addModifiers(Modifier.STATIC)
        .returns(scope.self())
        .addParameter(storage, storageName)
        .addParameter(int.class, positionName)
        .addParameter(int.class, "count");
  }

  private CodeBlock checked(CodeBlock first) {
    if (!scope.layout().holdsMagic()) {
      return first;
    }
    String checker =
        scope.helper(
            "checkEach",
            method ->
                method
                    .addModifiers(Modifier.STATIC)
                    .returns(scope.self())
                    .addParameter(scope.self(), "first")
                    .addParameter(int.class, "count")
                    .addCode(
                        scope.code(
                            """
            for (int i = 0; i < count; i++) {
              viewOf(first.array, first.buffer, first.offset + i * $offsets:T.SIZE).checkMagic();
            }
            return first;
            """)));
    return CodeBlock.of("$L($L, count)", checker, first);
  }

  private String sizeChecker() {
    return scope.helper(
        "checkSize",
        method ->
            method
                .addModifiers(Modifier.STATIC)
                .addParameter(int.class, "size")
                .addCode(
                    scope.code(
                        """
            if (size != $offsets:T.SIZE) {
              throw new $illegalArgument:T(
                  "$title:L takes " + $offsets:T.SIZE + " bytes, but was given " + size);
            }
            """,
                        Map.of("title", scope.title()))));
  }

  private String roomChecker() {
    return scope.helper(
        "checkRoom",
        method ->
            method
                .addModifiers(Modifier.STATIC)
                .addParameter(int.class, "length")
                .addParameter(int.class, "offset")
                .addParameter(int.class, "count")
                .addCode(
                    scope.code(
                        """
            long needed = (long) count * $offsets:T.SIZE;
            if (offset < 0 || count < 0 || needed > length - offset) {
              $string:T what = count == 1 ? "$title:L" : "a list of " + count + " $title:L";
              throw new $outOfBounds:T(
                  what + " takes " + needed + " bytes at offset " + offset + ", but there are " + length + " in all");
            }
            """,
                        Map.of("title", scope.title()))));
  }
}
