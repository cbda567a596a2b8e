package dev.slotwise.processor.names;

import dev.slotwise.schema.Layout;
import java.util.List;
import java.util.stream.Stream;

/**
 * The public methods that bindings have whatever their slots, in the order of the generated source.
 * {@code Self} stands for the reader or the writer, and {@code Views} for a list of them.
 */
public enum BindingMethod {
  CREATE("static Self create()", "{@return a writer over new bytes, all zero but for any magic}"),
  CREATE_FILE(
      "static Self create(int size)",
      "{@return a writer over a new file, all zero but for any magic of its head}"),
  COPY_OF("static Self copyOf(Reader source)", "{@return a writer over a copy of a view's bytes}"),
  WRAP_ARRAY("static Self wrap(byte[] bytes)", "{@return a view of an array of the exact size}"),
  WRAP_ARRAY_AT("static Self wrap(byte[] bytes, int offset)", "{@return a view inside an array}"),
  WRAP_BUFFER(
      "static Self wrap(ByteBuffer buffer)",
      "{@return a view of a buffer's remaining bytes, which must have the exact size}"),
  WRAP_BUFFER_AT(
      "static Self wrap(ByteBuffer buffer, int index)", "{@return a view inside a buffer}"),
  LIST_ARRAY(
      "static Views list(byte[] bytes, int offset, int count)",
      "{@return an unmodifiable list of views of consecutive records in an array}"),
  LIST_BUFFER(
      "static Views list(ByteBuffer buffer, int index, int count)",
      "{@return an unmodifiable list of views of consecutive records in a buffer}"),
  READ_FILE(
      "static Self read(Path file) throws IOException",
      "{@return a view of a copy of a file of the exact size}"),
  READ_FILE_AT(
      "static Self read(Path file, long offset) throws IOException",
      "{@return a view of a copy of this layout's bytes from inside a file}"),
  READ_STREAM(
      "static Self read(InputStream in) throws IOException",
      "{@return a view of the next bytes of a stream}"),
  MATCHES(
      "static boolean matches(byte[] bytes, int offset)",
      "{@return whether there is room for this layout, and all its magic is in place}"),
  CHECK_MAGIC(
      "Self checkMagic()", "{@return this view, after checking its magic as {@code wrap} does}"),
  COPY_FROM(
      "Self copyFrom(Reader source)",
      "{@return this writer, after overwriting every byte of it, gaps too}"),
  SEAL("Self seal()", "{@return this writer, after updating every checksum in it and below it}"),
  WRONG_CHECKSUM(
      "OptionalString wrongChecksum()",
      "{@return the path of a checksum that does not match, in this view or below it}"),
  BYTE_SIZE("int byteSize()", "{@return the bytes of the head and the tail}"),
  TO_BYTE_ARRAY("byte[] toByteArray()", "{@return a copy of this layout's bytes}"),
  AS_BYTE_BUFFER(
      "ByteBuffer asByteBuffer()",
      "{@return a live buffer of just this layout's bytes, which only a writer's can change}"),
  WRITE_FILE(
      "void writeTo(Path file) throws IOException",
      "Creates or replaces a file, whole or not at all. It keeps its owner, group and mode."),
  WRITE_FILE_AT(
      "void writeAt(Path file, long offset) throws IOException",
      "Overwrites this layout's bytes inside a file, and touches no others."),
  WRITE_STREAM("void writeTo(OutputStream out) throws IOException", "Writes this layout's bytes."),
  VIEW_OF(
      "static Self viewOf(byte[] array, ByteBuffer buffer, int offset)",
      "{@return an unchecked view, only for the bindings that nest this layout}"),
  VIEWS_OF(
      "static Views viewsOf(byte[] array, ByteBuffer buffer, int offset, int count)",
      "{@return unchecked views, only for the bindings that nest this layout}"),
  VIEW_IN_FILE(
      "static Self viewOf(byte[] array, ByteBuffer buffer, int offset, int roomEnd, int fileStart, int fileEnd, int depth)",
      "{@return an unchecked view, only for the bindings that hold this layout}"),
  SEAL_ONCE(
      "void sealOnce(Visits enters, LongConsumer spend, Changes changing)",
      "Does one round of {@code seal()}, only for the bindings that hold this layout."),
  WRONG_CHECKSUM_ONCE(
      "OptionalString wrongChecksum(Visits enters, LongConsumer spend)",
      "{@return the path of a wrong checksum, only for the bindings that hold this layout}");

  private final String head;
  private final String summary;

  BindingMethod(String head, String summary) {
    this.head = head;
    this.summary = summary;
  }

  /** Returns the methods that a layout's reader or writer declares. */
  public static List<BindingMethod> of(Layout layout, Binding binding) {
    return Stream.of(values()).filter(method -> method.isIn(layout, binding)).toList();
  }

  public boolean isIn(Layout layout, Binding binding) {
    return suits(layout)
        && switch (this) {
          case CREATE, CREATE_FILE, COPY_OF, COPY_FROM -> binding == Binding.WRITER;
          case TO_BYTE_ARRAY, BYTE_SIZE -> binding == Binding.READER;
          case WRITE_FILE, WRITE_FILE_AT, WRITE_STREAM ->
              binding == Binding.READER || layout.reachesChecksum();
          case SEAL, SEAL_ONCE -> binding == Binding.WRITER && layout.reachesChecksum();
          case WRONG_CHECKSUM, WRONG_CHECKSUM_ONCE ->
              binding == Binding.READER && layout.reachesChecksum();
          case MATCHES -> binding == Binding.READER && layout.holdsMagic();
          case CHECK_MAGIC -> layout.holdsMagic();
          default -> true;
        };
  }

  /** Some methods need a fixed size, some a file, and no factory has values for givens. */
  private boolean suits(Layout layout) {
    return switch (this) {
      case CREATE, LIST_ARRAY, LIST_BUFFER, COPY_FROM, VIEW_OF, VIEWS_OF -> !layout.hasParts();
      case BYTE_SIZE, VIEW_IN_FILE, SEAL_ONCE, WRONG_CHECKSUM_ONCE -> layout.hasParts();
      case CREATE_FILE -> layout.hasParts() && layout.givens().isEmpty();
      default -> !head.startsWith("static Self") || layout.givens().isEmpty();
    };
  }

  public Declaration declaration() {
    return Declaration.of(head);
  }

  /** Returns the first line of the Javadoc. */
  public String summaryIn(Layout layout) {
    if (!layout.hasParts()) {
      return summary;
    }
    // A layout with givens has no factories.
    String bytes =
        layout.givens().isEmpty()
            ? "its bytes, or the whole file if a factory made this view"
            : "this layout's bytes";
    return switch (this) {
      case WRAP_ARRAY -> "{@return a view of the file that an array holds}";
      case WRAP_ARRAY_AT -> "{@return a view of a file that runs from an offset to an array's end}";
      case WRAP_BUFFER -> "{@return a view of the file in a buffer's remaining bytes}";
      case WRAP_BUFFER_AT ->
          "{@return a view of a file that runs from an index to a buffer's limit}";
      case READ_FILE -> "{@return a view of a copy of a file}";
      case READ_FILE_AT -> "{@return a view of a copy of a file from an offset to its end}";
      case READ_STREAM -> "{@return a view of all that is left of a stream}";
      case TO_BYTE_ARRAY -> "{@return a copy of " + bytes + "}";
      case AS_BYTE_BUFFER -> "{@return a live buffer of " + bytes + "}";
      case WRITE_FILE_AT -> "Overwrites, inside a file, " + bytes + ".";
      case WRITE_STREAM -> "Writes " + bytes + ".";
      default -> summary;
    };
  }

  public Signature signatureIn(Layout layout) {
    Declaration declaration = declaration();
    return new Signature(
        declaration.name(),
        declaration.parameters().stream()
            .map(parameter -> qualified(parameter.type(), layout))
            .toList());
  }

  private static String qualified(String type, Layout layout) {
    return switch (type) {
      case "Reader" -> Binding.READER.of(layout.name()).toString();
      case "ByteBuffer" -> "java.nio." + type;
      case "Visits" -> "java.util.function.BiPredicate";
      case "Changes" -> "java.util.function.BiConsumer";
      case "LongConsumer" -> "java.util.function." + type;
      case "Path" -> "java.nio.file." + type;
      case "InputStream", "OutputStream" -> "java.io." + type;
      default -> type;
    };
  }
}
