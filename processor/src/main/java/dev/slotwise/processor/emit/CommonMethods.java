package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.slotwise.processor.names.Binding;
import dev.slotwise.processor.names.BindingMethod;
import dev.slotwise.processor.names.Declaration;
import dev.slotwise.schema.Slot;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.lang.model.element.Modifier;

/** Gives each {@link BindingMethod} its Javadoc and its body. */
record CommonMethods(ClassScope scope) {
  /** A larger view is written to a stream without a copy, or in pieces of this size. */
  private static final int LARGEST_COPY = 65_536;

  private static final String WRITE_LARGE =
      """
      if (buffer == null) {
        out.write(array, offset, Offsets.SIZE);
        return;
      }
      for (int at = 0; at < Offsets.SIZE; at += $1L) {
        out.write($2L);
      }
      """;

  private static final String WRITE_IN_PIECES =
      """
      ByteBuffer bytes = asByteBuffer();
      byte[] piece = new byte[Math.min(bytes.remaining(), $1L)];
      while (bytes.hasRemaining()) {
        int length = Math.min(bytes.remaining(), piece.length);
        bytes.get(piece, 0, length);
        out.write(piece, 0, length);
      }
      """;

  private static final String ORDER_FOUND =
      """
      ByteOrder byteOrder() {
        try {
          return $1L ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
        } catch (IllegalStateException undecided) {
          // The bytes can still be copied and compared.
          return ByteOrder.BIG_ENDIAN;
        }
      }
      """;

  List<MethodSpec> all() {
    return BindingMethod.of(scope.layout(), scope.binding()).stream()
        .map(method -> document(method).addCode(bodyOf(method)).build())
        .toList();
  }

  private MethodSpec.Builder document(BindingMethod method) {
    Declaration head = method.declaration();
    MethodSpec.Builder spec = scope.templates().declare(head).addModifiers(Modifier.PUBLIC);
    if (scope.isWriter() && !head.isStatic() && method.isIn(scope.layout(), Binding.READER)) {
      return spec.addAnnotation(Override.class);
    }
    // These get no @hidden tag, because Error Prone warns of it.
    boolean internal =
        method == BindingMethod.VIEW_OF
            || method == BindingMethod.VIEWS_OF
            || method == BindingMethod.VIEW_IN_FILE;
    spec.addJavadoc("$L\n", method.summaryIn(scope.layout()));
    head.parameters()
        .forEach(
            one -> spec.addJavadoc("@param $L $L\n", one.name(), meaningOf(one.name(), internal)));
    if (method == BindingMethod.VIEW_IN_FILE) {
      for (Slot given : scope.layout().givens()) {
        GivenValue value = new GivenValue(new SlotRefs(scope, given));
        spec.addParameter(value.fieldType(), value.fieldName())
            .addJavadoc("@param $L $L\n", value.fieldName(), value.meaning());
      }
    }
    if (head.throwsIo()) {
      spec.addJavadoc(
          "@throws $T if that fails$L\n",
          IOException.class,
          method == BindingMethod.WRITE_STREAM
              ? ""
              : ", or what is found there does not fit this layout");
    }
    return spec;
  }

  private static String meaningOf(String parameter, boolean internal) {
    return switch (parameter) {
      case "bytes" -> "the storage, which is not copied";
      case "array" -> "the storage, or null";
      case "buffer" ->
          internal
              ? "the little-endian storage, if there is no array"
              : "the storage, which keeps its position, limit and order";
      case "offset" -> "where the first byte lies";
      case "index" -> "where the first byte lies, whatever the buffer's position";
      case "count" -> "the number of records";
      case "size" -> "the length of the file";
      case "roomEnd" -> "where the room for the tail ends";
      case "fileStart" -> "where the file starts";
      case "fileEnd" -> "where the file ends";
      case "depth" -> "how many parts lie around the view";
      case "enters" -> "whether a layout is met for the first time at a position";
      case "spend" -> "counts the work, and throws once that is too much";
      case "changing" -> "is told the position and size of bytes before they change";
      case "source" -> "the view to copy";
      case "file" -> "the file, or a symbolic link to it";
      case "in", "out" -> "the stream, which is left open";
      default -> throw new IllegalArgumentException(parameter);
    };
  }

  private CodeBlock bodyOf(BindingMethod method) {
    Factories factories = new Factories(scope);
    FileMethods files = new FileMethods(scope);
    SealMethods seals = new SealMethods(scope);
    SealRounds rounds = new SealRounds(scope);
    return switch (method) {
      case CREATE -> factories.create();
      case CREATE_FILE -> new FileFactories(scope).create();
      case COPY_OF ->
          scope.hasParts()
              ? new FileFactories(scope).copyOf()
              : scope.code(
                  "return new Self(source.toByteArray(), $1L, 0);\n", Backing.noBuffer(scope));
      case WRAP_ARRAY ->
          factories.orWritable(method, () -> factories.whole("bytes.length", "bytes, 0"));
      case WRAP_BUFFER ->
          factories.orWritable(
              method, () -> factories.whole("buffer.remaining()", "buffer, buffer.position()"));
      case WRAP_ARRAY_AT, WRAP_BUFFER_AT ->
          factories.orWritable(method, () -> factories.inside(method));
      case LIST_ARRAY, LIST_BUFFER -> factories.list(method);
      case READ_FILE -> factories.orWritable(method, files::readWhole);
      case READ_FILE_AT -> factories.orWritable(method, files::readAt);
      case READ_STREAM -> factories.orWritable(method, files::readStream);
      case MATCHES -> new MagicMethods(scope).matches();
      case CHECK_MAGIC -> new MagicMethods(scope).checkMagic();
      case COPY_FROM -> CodeBlock.of("asByteBuffer().put(source.asByteBuffer());\nreturn this;\n");
      case BYTE_SIZE -> new FileViews(scope).byteSize();
      case TO_BYTE_ARRAY ->
          scope.hasParts()
              ? scope.code(
                  "ByteBuffer bytes = asByteBuffer();\nreturn ByteBuffer.allocate(bytes.remaining()).put(bytes).array();\n")
              : scope.code(
                  "return ByteBuffer.allocate(Offsets.SIZE).put(asByteBuffer()).array();\n");
      case AS_BYTE_BUFFER -> asByteBuffer();
      case SEAL -> scope.hasParts() ? rounds.seal() : seals.seal();
      case WRONG_CHECKSUM -> scope.hasParts() ? rounds.findWrong() : seals.findWrong();
      case SEAL_ONCE -> rounds.sealOnce();
      case WRONG_CHECKSUM_ONCE -> rounds.findWrongOnce();
      case VIEW_IN_FILE -> new FileViews(scope).newView();
      case WRITE_FILE -> ifSealed(method, files::writeWhole);
      case WRITE_FILE_AT -> ifSealed(method, files::writeAt);
      case WRITE_STREAM -> ifSealed(method, this::writeStream);
      case VIEW_OF -> new BufferSubclass(scope).newView();
      case VIEWS_OF -> Lists.ofViews(scope);
    };
  }

  /** Returns the reader's body or, for the writer, a call of it that first checks the checksums. */
  private CodeBlock ifSealed(BindingMethod method, Supplier<CodeBlock> ofReader) {
    return scope.isWriter()
        ? new SealMethods(scope).refuseOrWrite(method.declaration())
        : ofReader.get();
  }

  private CodeBlock asByteBuffer() {
    CodeBlock bytes =
        scope.hasParts()
            ? CodeBlock.of("$L(0, $L)", new Storage(scope).slicer(), new FileViews(scope).length())
            : scope.code(
                "(buffer == null ? ByteBuffer.wrap(array) : buffer).slice(offset, Offsets.SIZE)");
    Optional<CodeBlock> order =
        scope.layout().bigEndianWhen().isPresent()
            ? Optional.of(
                CodeBlock.of("$L()", scope.helper(ORDER_FOUND, TermCode.isBigEndian(scope))))
            : scope.layout().order().map(stated -> scope.code("ByteOrder.$1L", stated));
    return CodeBlock.of(
        "return $L$L$L;\n",
        bytes,
        scope.isWriter() ? "" : ".asReadOnlyBuffer()",
        order.map(one -> CodeBlock.of(".order($L)", one)).orElse(CodeBlock.of("")));
  }

  private CodeBlock writeStream() {
    if (scope.hasParts()) {
      return scope.code(WRITE_IN_PIECES, LARGEST_COPY);
    }
    if (scope.layout().size() <= LARGEST_COPY) {
      return CodeBlock.of("out.write(toByteArray());\n");
    }
    CodeBlock length = scope.code("Math.min($1L, Offsets.SIZE - at)", LARGEST_COPY);
    return scope.code(
        WRITE_LARGE, LARGEST_COPY, new Storage(scope).readBytes(CodeBlock.of("at"), length));
  }
}
