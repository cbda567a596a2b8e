package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.slotwise.processor.names.Binding;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** The static factories that readers and writers share: their signatures and Javadoc. */
enum Factory {
  WRAP_ARRAY(
      "wrap", "Opens an array of exactly this layout's size, without copying it.", Argument.BYTES),
  WRAP_ARRAY_AT(
      "wrap",
      "Opens this layout within an array, without copying it.",
      Argument.BYTES,
      Argument.OFFSET),
  WRAP_BUFFER(
      "wrap",
      "Opens a buffer's remaining bytes, which must be exactly this layout's size.",
      Argument.BUFFER),
  WRAP_BUFFER_AT(
      "wrap",
      "Opens this layout within a buffer, without copying it.",
      Argument.BUFFER,
      Argument.INDEX),
  LIST_ARRAY(
      "list",
      "Opens consecutive records within an array.",
      Argument.BYTES,
      Argument.OFFSET,
      Argument.COUNT),
  LIST_BUFFER(
      "list",
      "Opens consecutive records within a buffer.",
      Argument.BUFFER,
      Argument.INDEX,
      Argument.COUNT),
  READ_FILE("read", "Loads a file of exactly this layout's size into memory.", Argument.FILE),
  READ_FILE_AT(
      "read",
      "Loads this layout's bytes from inside a file, and reads no others.",
      Argument.FILE,
      Argument.POSITION),
  READ_STREAM("read", "Takes this layout's size in bytes from a stream.", Argument.STREAM);

  private enum Argument {
    BYTES(JdkTypes.BYTES, "bytes", "the storage"),
    OFFSET(TypeName.INT, "offset", "where the first byte lies"),
    BUFFER(
        ClassName.get(ByteBuffer.class),
        "buffer",
        "the storage, which keeps its position, limit and order"),
    INDEX(TypeName.INT, "index", "where the first byte lies, whatever the buffer's position"),
    COUNT(TypeName.INT, "count", "the number of records"),
    FILE(ClassName.get(Path.class), "file", "the file, which is not kept open"),
    POSITION(TypeName.LONG, "offset", "where the first byte lies"),
    STREAM(ClassName.get(InputStream.class), "in", "the stream, which is left open");

    @SuppressWarnings("ImmutableEnumChecker") // JavaPoet's types are immutable, but not marked so.
    private final TypeName type;

    private final String name;
    private final String doc;

    Argument(TypeName type, String name, String doc) {
      this.type = type;
      this.name = name;
      this.doc = doc;
    }
  }

  private final String methodName;
  private final String summary;

  @SuppressWarnings("ImmutableEnumChecker") // Made by List.of.
  private final List<Argument> arguments;

  Factory(String methodName, String summary, Argument... arguments) {
    this.methodName = methodName;
    this.summary = summary;
    this.arguments = List.of(arguments);
  }

  boolean returnsList() {
    return arguments.contains(Argument.COUNT);
  }

  boolean takesBuffer() {
    return arguments.contains(Argument.BUFFER);
  }

  String methodName() {
    return methodName;
  }

  /** Returns the names of the parameters, as the arguments of a call. */
  String argumentList() {
    return arguments.stream().map(argument -> argument.name).collect(Collectors.joining(", "));
  }

  MethodSpec.Builder declare(ClassScope scope) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(methodName)
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .returns(returnsList() ? listOfViews(scope) : scope.self())
            .addJavadoc("$L\n\n", summary);
    arguments.forEach(
        argument ->
            method
                .addParameter(argument.type, argument.name)
                .addJavadoc("@param $L $L\n", argument.name, argument.doc));
    method.addJavadoc(
        "@return $L\n",
        returnsList() ? "an unmodifiable list of live views" : "a view of the bytes");
    if (methodName.equals("read")) {
      method
          .addException(IOException.class)
          .addJavadoc(
              "@throws $T if reading fails, or the bytes are not this layout\n", IOException.class);
    }
    return method;
  }

  /** Returns the factories through which bindings in any package nest this one. */
  static List<MethodSpec> forNesting(ClassScope scope) {
    String docs =
        """
        Used by the bindings that nest this layout. It checks nothing: call {@code $L} instead.

        @param array the storage, or null
        @param buffer the storage if there is no array; little-endian
        @param offset where the first byte lies
        """;
    return List.of(
        takingStorage(MethodSpec.methodBuilder("viewOf"))
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .addJavadoc(docs + "@return a view of the bytes\n", "wrap")
            .returns(scope.self())
            .addCode(new BufferSubclass(scope).newView())
            .build(),
        takingStorage(MethodSpec.methodBuilder("viewsOf"))
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .addParameter(int.class, "count")
            .addJavadoc(
                docs
                    + "@param count the number of records\n@return an unmodifiable list of live views\n",
                "list")
            .returns(listOfViews(scope))
            .addStatement("return new $T(array, buffer, offset, count)", Lists.ofViews(scope))
            .build());
  }

  static MethodSpec.Builder takingStorage(MethodSpec.Builder method) {
    return method
        .addParameter(JdkTypes.BYTES, "array")
        .addParameter(ByteBuffer.class, "buffer")
        .addParameter(int.class, "offset");
  }

  private static TypeName listOfViews(ClassScope scope) {
    return JdkTypes.listOf(
        scope.binding() == Binding.READER
            ? WildcardTypeName.subtypeOf(scope.self())
            : scope.self());
  }
}
