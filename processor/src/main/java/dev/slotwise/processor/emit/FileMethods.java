package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Magic;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Phrases;
import java.util.HexFormat;
import java.util.Optional;

/** The bodies of the methods that load and store a view, under the rule in docs/files.md. */
record FileMethods(ClassScope scope) {
  private static final String CHECK_FILE =
      """
      static void checkFile(Path file, long offset, boolean whole) throws IOException {
        String takes = $1S;
        if (Files.notExists(file)) {
          throw new NoSuchFileException(file.toString(), null, "no such file" + takes);
        } else if (!Files.isRegularFile(file)) {
          String what = Files.isDirectory(file) ? "a folder" : "a pipe or device";
          throw new IOException(file + ": " + what + ", not a file" + takes);
        }
        long size = Files.size(file);
        if (whole ? size != Offsets.SIZE : offset < 0 || offset > size - Offsets.SIZE) {
          String more = !whole ? " from offset " + offset : size < Offsets.SIZE ? "" \
      : ". For a record inside a longer file, use read(file, offset) and writeAt(file, offset)";
          throw new IOException(file + ": the file has " + size + " bytes" + takes + more);
        }
      }
      """;

  private static final String LENGTH_FROM =
      """
      static long lengthFrom(Path file, long offset, int needed) throws IOException {
        String takes = "; $1L takes at least " + needed + " bytes";
        if (Files.notExists(file)) {
          throw new NoSuchFileException(file.toString(), null, "no such file" + takes);
        } else if (!Files.isRegularFile(file)) {
          String what = Files.isDirectory(file) ? "a folder" : "a pipe or device";
          throw new IOException(file + ": " + what + ", not a file" + takes);
        }
        long size = Files.size(file);
        if (offset < 0 || offset > size - needed) {
          throw new IOException(file + ": the file has " + size + " bytes" + takes + (offset == 0 ? "" : " from offset " + offset));
        }
        return size - offset;
      }
      """;

  private static final String REFUSE_PIECE =
      """
      throw new IOException(file + ": the file has " + Files.size(target) + " bytes, but this $1L has " + length \
      + " and is only a piece of a file; to put it back, use writeAt(file, offset)");
      """;

  private static final String CHECK_SAME_SIZE =
      """
      if ($1LFiles.size(target) != length) {
      $>$2L$<}
      """;

  private static final String CHECK_SIZE_FOR_KIND =
      """
      if (Files.size(target) != length) {
        throw new IOException(file + ": the file has " + Files.size(target) + " bytes and not " + length \
      + ", and $1L has no magic to tell its kind by" + "; to replace it, delete it first");
      }
      """;

  private static final String NOT_ZEROS = "!Arrays.equals(found, new byte[magic.length])";

  private static final String CHECK_FITS_IN_PLACE =
      """
      if (Files.size(target) != 0 && Files.size(target) != length) {
        throw new IOException("only its owner can replace it with a file of another size");
      }
      """;

  private static final String READ_AT =
      """
      $1L(file, offset, false);
      try (InputStream in = Files.newInputStream(file)) {
        in.skipNBytes(offset);
        $2L}
      """;

  private static final String READ_AND_NAME_FILE =
      """
      try {
          return read(in);
        } catch (IOException e) {
          String where = offset == 0 ? "" : ", from offset " + offset;
          throw new IOException(file + where + ": " + e.getMessage(), e);
        }
      """;

  private static final String READ_STREAM =
      """
      byte[] bytes = new byte[Offsets.SIZE];
      int length = in.readNBytes(bytes, 0, bytes.length);
      if (length < bytes.length) {
        throw new EOFException("the stream ended after " + length + " bytes; $1L takes $2L");
      }
      """;

  private static final String WRAP_WITH_MAGIC =
      """
      try {
        return wrap(bytes);
      } catch (IllegalArgumentException e) {
        throw new IOException(e.getMessage(), e);
      }
      """;

  private static final String CHECK_TARGET =
      """
      // Replace what a link points to, and not the link. More than 40 links in a row are a loop.
      Path target = file.toAbsolutePath();
      for (int hops = 0; hops < 40 && Files.isSymbolicLink(target); hops++) {
        if (target.resolveSibling("").toRealPath().startsWith("/proc")) {
          throw new IOException(file + ": an open stream, not a file; use writeTo(OutputStream)");
        }
        target = target.resolveSibling(Files.readSymbolicLink(target));
      }
      boolean exists = Files.exists(target) || Files.isSymbolicLink(target);
      if (exists && !(Files.isRegularFile(target) && Files.isWritable(target))) {
        throw new IOException(file + ": not a writable file");
      } else if (!Files.isWritable(target.resolveSibling(""))) {
        throw new IOException(file + ": its folder is missing, or not writable");
      } else if (exists && Files.size(target) > 0$1L) {
      $>$2L$<}
      """;

  private static final String CHECK_KIND =
      """
      try (FileChannel channel = FileChannel.open(file)) {
        byte[] magic = HexFormat.of().parseHex($1S);
        byte[] found = Channels.newInputStream(channel.position($2L)).readNBytes(magic.length);
        if (!Arrays.equals(found, magic) && $4L) {
          throw new IOException(file + ": another kind of file, without the magic of $3L;" \
      + " to overwrite it all the same, use writeAt(file, 0)");
        }
      }
      """;

  private static final String REPLACE =
      """
      // Each thread reuses one name for its drafts, to keep the JVM's list of files to delete short.
      Path draft = target.resolveSibling($1L + Thread.currentThread().hashCode());
      new File(draft.toString()).deleteOnExit();
      try {
        if (exists) {
          Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES);
        }
        // A user who cannot give the draft the file's owner and group has to write in place.
        String access = "posix:owner,group,permissions";
        if (exists && target.getFileSystem().supportedFileAttributeViews().contains("posix") \
      && !Files.readAttributes(draft, access).equals(Files.readAttributes(target, access))) {
      $>$>$3L$<$<    $2L(target, 0);
          return;
        }
        try (var out = FileChannel.open(draft, StandardOpenOption.WRITE, StandardOpenOption.CREATE)) {
          writeTo(Channels.newOutputStream(out));
      $4L    out.force(true);
        }
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
      } catch (IOException e) {
        String reason = e instanceof FileSystemException named ? named.getReason() : e.getMessage();
        throw new IOException(file + ": not written" + (reason == null ? "" : ": " + reason), e);
      } finally {
        Files.deleteIfExists(draft);
      }
      """;

  private static final String OVERWRITE =
      """
      void overwrite(Path file, long start) throws IOException {
        // Unlike a channel, this stays open if the thread is interrupted, so a write can be undone.
        try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rwd")) {
          byte[] bytes = toByteArray();
          byte[] old = new byte[out.length() == 0 ? 0 : bytes.length];
          out.seek(start);
          out.readFully(old);
          // Write only from the first byte that differs to the last.
          int first = Math.max(0, Arrays.mismatch(old, bytes));
          int end = bytes.length;
          while (end > first && end <= old.length && old[end - 1] == bytes[end - 1]) {
            end--;
          }
          out.seek(start + first);
          try {
            out.write(bytes, first, end - first);
          } catch (IOException e) {
            long written = out.getFilePointer() - start - first;
            out.seek(start + first);
            out.write(old, first, (int) Math.min(written, old.length));
            if (old.length == 0) {
              out.setLength(0);
            }
            throw e;
          }
        }
      }
      """;

  CodeBlock readWhole() {
    return scope.hasParts()
        ? CodeBlock.of("return read(file, 0);\n")
        : CodeBlock.of("$L(file, 0, true);\nreturn read(file, 0);\n", checker());
  }

  CodeBlock readAt() {
    if (scope.hasParts()) {
      return new FileFactories(scope).readAt();
    }
    boolean magic = scope.layout().holdsMagic();
    return scope.code(
        READ_AT, checker(), scope.code(magic ? READ_AND_NAME_FILE : "return read(in);\n"));
  }

  CodeBlock readStream() {
    String wrap = scope.layout().holdsMagic() ? WRAP_WITH_MAGIC : "return wrap(bytes);\n";
    return scope.hasParts()
        ? scope.code("$1L" + wrap, new FileFactories(scope).readStream())
        : scope.code(READ_STREAM + wrap, scope.title(), scope.layout().size());
  }

  CodeBlock writeWhole() {
    String draftPrefix =
        scope.constant(
            "DRAFT_PREFIX",
            "DRAFT_PREFIX",
            ClassName.get(String.class),
            field -> field.initializer(scope.code("\".slotwise\" + Math.random()")));
    if (!scope.hasParts()) {
      return CodeBlock.of(
          "$L$L",
          checkTarget(CodeBlock.of("$L(file, 0, true);\n", checker())),
          scope.code(REPLACE, draftPrefix, scope.helper(OVERWRITE), "", ""));
    }
    FileViews views = new FileViews(scope);
    return CodeBlock.of(
        "int length = $L;\n$L$L",
        views.length(),
        checkTargetOfParts(views.canBeOutermost()),
        scope.code(
            REPLACE,
            draftPrefix,
            scope.helper(OVERWRITE),
            scope.code(CHECK_FITS_IN_PLACE),
            "    out.truncate(length);\n"));
  }

  private CodeBlock checkTargetOfParts(boolean canBeOutermost) {
    CodeBlock refusal = scope.code(REFUSE_PIECE, scope.title());
    boolean hasMagic = scope.layout().holdsMagic();
    if (!canBeOutermost && !hasMagic) {
      return scope.code(CHECK_TARGET, scope.code(" && Files.size(target) != length"), refusal);
    }
    return checkTarget(
        CodeBlock.of(
            "$L$L",
            scope.code(CHECK_SAME_SIZE, canBeOutermost ? "!wholeFile && " : "", refusal),
            hasMagic ? "" : scope.code(CHECK_SIZE_FOR_KIND, scope.title())));
  }

  private CodeBlock checkTarget(CodeBlock checkSize) {
    CodeBlock checkMagic = firstMagicIn(scope.layout(), 0).orElse(CodeBlock.of(""));
    return scope.code(CHECK_TARGET, "", CodeBlock.of("$L$L", checkSize, checkMagic));
  }

  CodeBlock writeAt() {
    CodeBlock check =
        scope.hasParts()
            ? CodeBlock.of("$L(file, offset, asByteBuffer().remaining())", lengthChecker())
            : CodeBlock.of("$L(file, offset, false)", checker());
    return CodeBlock.of("$L;\n$L(file, offset);\n", check, scope.helper(OVERWRITE));
  }

  /**
   * Returns the name of a method that gives a file's bytes after an offset, if there are enough.
   */
  String lengthChecker() {
    return scope.helper(LENGTH_FROM, scope.title());
  }

  /** Returns a test that a file has the layout's own first magic, or else the first nested one. */
  private Optional<CodeBlock> firstMagicIn(Layout layout, int start) {
    if (layout.magic().isEmpty()) {
      return layout.slots().stream()
          .filter(Slot::holdsMagic)
          .findFirst()
          .flatMap(slot -> firstMagicIn(slot.layout(), start + slot.span().offset()));
    }
    Magic magic = layout.magic().get(0);
    String digits = HexFormat.of().formatHex(magic.toByteArray());
    // Zeros stand for a file that was made to be filled, but only at the very size.
    CodeBlock isNotBlank =
        scope.code(
            scope.hasParts() ? "(Files.size(target) != length || " + NOT_ZEROS + ")" : NOT_ZEROS);
    return Optional.of(
        scope.code(CHECK_KIND, digits, start + magic.offset(), scope.title(), isNotBlank));
  }

  private String checker() {
    return scope.helper(
        CHECK_FILE, "; " + scope.title() + " takes " + Phrases.bytes(scope.layout().size()));
  }
}
