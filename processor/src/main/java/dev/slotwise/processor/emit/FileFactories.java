package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.slotwise.processor.names.BindingMethod;
import dev.slotwise.schema.text.Phrases;

/** The bodies of the methods that make the outermost view of a layout with parts. */
record FileFactories(ClassScope scope) {
  /** The longest array that every JVM can make. */
  private static final int LARGEST_FILE = Integer.MAX_VALUE - 8;

  private static final String OPEN =
      """
      static Reader openFile(byte[] array, ByteBuffer buffer, int start, int end, boolean wholeFile) {
        return new Reader(array, buffer, start, end, start, end, 0, true, wholeFile)$1L;
      }
      """;

  private static final String CHECK_SIZE =
      """
      static int checkSize(int size) {
        if (size < Offsets.SIZE) {
          throw new IllegalArgumentException("$1L takes at least $2L, but was given " + size);
        }
        return size;
      }
      """;

  private static final String CHECK_ROOM =
      """
      static void checkRoom(int length, int offset) {
        if (offset < 0 || Offsets.SIZE > length - offset) {
          throw new IndexOutOfBoundsException("$1L takes at least $2L at offset " + offset + ", but there are " + length + " in all");
        }
      }
      """;

  private static final String WRAP_BUFFER =
      """
      $1L(buffer.limit(), index);
      if (buffer.hasArray()) {
        int first = buffer.arrayOffset();
        return $2L(buffer.array(), $3L, first + index, first + buffer.limit(), index == 0);
      }
      // The view keeps a duplicate, so that the caller may change its buffer's limit and order.
      return $2L($4L, buffer.duplicate().order(ByteOrder.LITTLE_ENDIAN), index, buffer.limit(), index == 0);
      """;

  private static final String WRITER_OF =
      """
      static Self writerOf(Reader view) {
        return new Self(view.array, view.buffer, view.offset, view.fileEnd, view.offset, view.fileEnd, 0, true, view.wholeFile);
      }
      """;

  private static final String READ_AT =
      """
      long length = $1L(file, offset, Offsets.SIZE);
      String where = file + (offset == 0 ? "" : ", from offset " + offset) + ": ";
      if (length > $2L) {
        throw new IOException(where + "the file has " + length + " bytes, but $3L reads at most $2L");
      }
      byte[] bytes = new byte[(int) length];
      try (InputStream in = Files.newInputStream(file)) {
        in.skipNBytes(offset);
        // A channel would take as much native memory as it is asked to read at once.
        int done = 0;
        while (done < bytes.length) {
          int more = in.read(bytes, done, Math.min(bytes.length - done, 65536));
          if (more < 0) {
            throw new EOFException(where + "the file became shorter while it was read");
          }
          done += more;
        }
        return $4L(bytes, $5L, 0, bytes.length, offset == 0);
      } catch (IllegalArgumentException e) {
        throw new IOException(where + e.getMessage(), e);
      }
      """;

  private static final String READ_STREAM =
      """
      byte[] bytes = in.readNBytes($1L);
      if (bytes.length < Offsets.SIZE) {
        throw new EOFException("the stream ended after " + bytes.length + " bytes; $2L takes at least $3L");
      } else if (bytes.length == $1L && in.read() >= 0) {
        throw new IOException("the stream is too long: $2L reads at most $1L bytes");
      }
      """;

  private static final String COPY_OF =
      """
      byte[] bytes = source.toByteArray();
      // A copy of a piece of a file may no more replace that file than the piece may.
      return new Self(bytes, $1L, 0, bytes.length, 0, bytes.length, 0, true, source.wholeFile);
      """;

  CodeBlock create() {
    return scope.code(
        "return new Self(new byte[$1L(size)], $2L, 0, size, 0, size, 0, true, true)$3L;\n",
        sizeChecker(),
        Backing.noBuffer(scope),
        scope.layout().holdsMagic() ? "." + new MagicMethods(scope).filler() + "()" : "");
  }

  CodeBlock copyOf() {
    return scope.code(COPY_OF, Backing.noBuffer(scope));
  }

  String writerOf() {
    return scope.helper(WRITER_OF);
  }

  String sizeChecker() {
    return scope.helper(CHECK_SIZE, scope.title(), Phrases.bytes(scope.layout().size()));
  }

  CodeBlock inside(BindingMethod method) {
    String room = scope.helper(CHECK_ROOM, scope.title(), Phrases.bytes(scope.layout().size()));
    return method == BindingMethod.WRAP_ARRAY_AT
        ? CodeBlock.of(
            "$L(bytes.length, offset);\nreturn $L(bytes, $L, offset, bytes.length, offset == 0);\n",
            room,
            opener(),
            Backing.noBuffer(scope))
        : scope.code(WRAP_BUFFER, room, opener(), Backing.noBuffer(scope), Backing.noArray(scope));
  }

  CodeBlock readAt() {
    return scope.code(
        READ_AT,
        new FileMethods(scope).lengthChecker(),
        LARGEST_FILE,
        scope.title(),
        opener(),
        Backing.noBuffer(scope));
  }

  /** Returns the statements that read a stream into {@code bytes}. */
  CodeBlock readStream() {
    return scope.code(READ_STREAM, LARGEST_FILE, scope.title(), scope.layout().size());
  }

  private String opener() {
    return scope.helper(OPEN, scope.layout().holdsMagic() ? ".checkMagic()" : "");
  }
}
