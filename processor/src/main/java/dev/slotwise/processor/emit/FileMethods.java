package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Magic;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Phrases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.lang.model.element.Modifier;

/**
 * The methods that load a view from a file and store it in one, under the rule for writing files.
 */
record FileMethods(ClassScope scope) {
  private static final String SIZE_OF =
      """
      if ($files:T.notExists(file)) {
        throw new $noSuchFile:T(file.toString(), null, "no such file; $takes:L");
      }
      if (!$files:T.isRegularFile(file)) {
        $string:T what = $files:T.isDirectory(file) ? "a folder" : "a pipe or device";
        throw new $io:T(file + ": " + what + ", not a file; $takes:L");
      }
      return $files:T.size(file);
      """;

  private static final String CHECK_WHOLE_FILE =
      """
      long size = $sizeOf:L(file);
      if (size != $offsets:T.SIZE) {
        throw new $io:T(file + ": the file has " + size + " bytes; $takes:L"
            + (size < $offsets:T.SIZE ? "" : ". For a record inside a longer file, use"
                + " read(file, offset) and writeAt(file, offset)"));
      }
      """;

  private static final String LOAD =
      """
      long size = $sizeOf:L(file);
      if (offset < 0 || offset > size - $offsets:T.SIZE) {
        throw new $io:T(
            file + ": the file has " + size + " bytes; $takes:L from offset " + offset);
      }
      try ($dataInput:T in = new $dataInput:T($files:T.newInputStream(file))) {
        byte[] bytes = new byte[$offsets:T.SIZE];
        in.skipNBytes(offset);
        in.readFully(bytes);
        return bytes;
      }
      """;

  private static final String WRAP_WITH_MAGIC =
      """
      try {
        return wrap($load:L(file, offset));
      } catch ($illegalArgument:T e) {
        $string:T where = offset == 0 ? "" : ", from offset " + offset;
        throw new $io:T(file + where + ": " + e.getMessage(), e);
      }
      """;

  private static final String FIND_TARGET =
      """
      // Replace what a link points to, and not the link. Past 40 hops it is a loop.
      $path:T target = file.toAbsolutePath();
      for (int hops = 0; hops < 40 && $files:T.isSymbolicLink(target); hops++) {
        if (target.resolveSibling("").toRealPath().startsWith("/proc")) {
          throw new $io:T(file + ": an open stream, not a file; use writeTo(OutputStream)");
        }
        target = target.resolveSibling($files:T.readSymbolicLink(target));
      }
      boolean exists = $files:T.exists(target, $linkOption:T.NOFOLLOW_LINKS);
      if (exists && !($files:T.isRegularFile(target) && $files:T.isWritable(target))) {
        throw new $io:T(file + ": not a writable file");
      }
      if (!$files:T.isWritable(target.resolveSibling(""))) {
        throw new $io:T(file + ": its folder is missing, or not writable");
      }
      """;

  private static final String CHECK_KIND =
      """
      try ($fileChannel:T channel = $fileChannel:T.open(file)) {
        byte[] magic = $hexFormat:T.of().parseHex($magic:S);
        byte[] found = $channels:T.newInputStream(channel.position($at:L)).readNBytes(magic.length);
        if (!$arrays:T.equals(found, magic) && !$arrays:T.equals(found, new byte[magic.length])) {
          throw new $io:T(file + ": another kind of file, without the magic of $title:L;"
              + " to overwrite it all the same, use writeAt(file, 0)");
        }
      }
      """;

  private static final String REPLACE =
      """
      // A thread uses one name for all its drafts, so the list of files to delete on exit stays short.
      $path:T draft = target.resolveSibling($draftName:L + $thread:T.currentThread().hashCode());
      new $file:T(draft.toString()).deleteOnExit();
      try {
        if (exists) {
          $files:T.copy(target, draft, $copyOption:T.COPY_ATTRIBUTES);
        }
        // A user who cannot give the draft the file's owner and group has to write in place.
        $string:T access = "posix:owner,group,permissions";
        if (exists && target.getFileSystem().supportedFileAttributeViews().contains("posix")
            && !$files:T.readAttributes(draft, access).equals($files:T.readAttributes(target, access))) {
          $overwrite:L(target, 0, $files:T.readAllBytes(target));
          return;
        }
        try ($fileChannel:T channel =
            $fileChannel:T.open(draft, $openOption:T.WRITE, $openOption:T.CREATE)) {
          writeTo($channels:T.newOutputStream(channel));
          channel.force(true);
        }
        $files:T.move(draft, target, $copyOption:T.ATOMIC_MOVE);
      } catch ($io:T e) {
        $string:T reason = e instanceof $fileSystem:T named ? named.getReason() : e.getMessage();
        throw new $io:T(file + ": not written" + (reason == null ? "" : ": " + reason), e);
      } finally {
        $files:T.deleteIfExists(draft);
      }
      """;

  private static final String OVERWRITE =
      """
      byte[] bytes = toByteArray();
      int first = $arrays:T.mismatch(old, bytes);
      if (first < 0) {
        return;
      }
      int end = bytes.length;
      while (end <= old.length && old[end - 1] == bytes[end - 1]) {
        end--;
      }
      // Unlike a channel, this stays open if the thread is interrupted, so the write can be undone.
      try ($randomAccess:T out = new $randomAccess:T(file.toFile(), "rwd")) {
        long length = out.length();
        try {
          out.seek(offset + first);
          out.write(bytes, first, end - first);
        } catch ($io:T e) {
          long written = out.getFilePointer() - offset - first;
          out.seek(offset + first);
          out.write(old, first, (int) $math:T.min(written, old.length));
          out.setLength(length);
          throw e;
        }
      }
      """;

  /** Returns the body of {@code read(Path)}. */
  CodeBlock readWhole() {
    return CodeBlock.of("$L(file);\nreturn read(file, 0);\n", wholeFileChecker());
  }

  /** Returns the body of {@code read(Path, long)}. */
  CodeBlock readAt() {
    return scope.code(
        scope.layout().holdsMagic() ? WRAP_WITH_MAGIC : "return wrap($load:L(file, offset));\n",
        Map.of("load", loader()));
  }

  MethodSpec writeTo() {
    MethodSpec.Builder method =
        writing(
                "writeTo",
                """
                Creates or replaces a file of just this layout's bytes, whole or not at all.

                @param file the file, which keeps its owner, group and mode; a symbolic link is followed
                @throws $T if the file is of another size or kind, or cannot be written
                """)
            .addCode(scope.code(FIND_TARGET))
            .beginControlFlow("if (exists && $T.size(target) > 0)", Files.class)
            .addStatement("$L(file)", wholeFileChecker());
    firstMagicIn(scope.layout(), 0).ifPresent(method::addCode);
    return method
        .endControlFlow()
        .addCode(scope.code(REPLACE, Map.of("draftName", draftName(), "overwrite", overwriter())))
        .build();
  }

  MethodSpec writeAt() {
    return writing(
            "writeAt",
            """
            Overwrites this layout's bytes inside a file, and touches no others.

            @param file the file, which must be long enough already
            @param offset where the first byte lies
            @throws $T if the file cannot be written, which leaves it as it was
            """)
        .addParameter(long.class, "offset")
        .addStatement("$L(file, offset, $L(file, offset))", overwriter(), loader())
        .build();
  }

  private static MethodSpec.Builder writing(String name, String javadoc) {
    return MethodSpec.methodBuilder(name)
        .addJavadoc(javadoc, IOException.class)
        .addModifiers(Modifier.PUBLIC)
        .addParameter(Path.class, "file")
        .addException(IOException.class);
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
    return Optional.of(
        scope.code(
            CHECK_KIND,
            Map.of(
                "title", scope.title(),
                "at", start + magic.offset(),
                "magic", HexFormat.of().formatHex(magic.toByteArray()))));
  }

  private String draftName() {
    return scope.constant(
        "DRAFT_PREFIX",
        "DRAFT_PREFIX",
        ClassName.get(String.class),
        () -> scope.code("\".slotwise\" + $random:T.current().nextLong()"));
  }

  private String overwriter() {
    return scope.helper(
        "overwrite",
        method ->
            method
                .addJavadoc(
                    "Writes from the first byte that differs from {@code old} to the last.\n")
                .addParameter(Path.class, "file")
                .addParameter(long.class, "offset")
                .addParameter(JdkTypes.BYTES, "old")
                .addException(IOException.class)
                .addCode(scope.code(OVERWRITE)));
  }

  private String loader() {
    return onFile(
        "load",
        method ->
            method
                .returns(JdkTypes.BYTES)
                .addParameter(long.class, "offset")
                .addCode(scope.code(LOAD, Map.of("takes", takes(), "sizeOf", sizer()))));
  }

  private String wholeFileChecker() {
    return onFile(
        "checkWholeFile",
        method ->
            method.addCode(
                scope.code(CHECK_WHOLE_FILE, Map.of("takes", takes(), "sizeOf", sizer()))));
  }

  private String sizer() {
    return onFile(
        "sizeOf",
        method ->
            method.returns(long.class).addCode(scope.code(SIZE_OF, Map.of("takes", takes()))));
  }

  private String onFile(String name, Consumer<MethodSpec.Builder> definition) {
    return scope.helper(
        name,
        method ->
            definition.accept(
                method
                    .addModifiers(Modifier.STATIC)
                    .addParameter(Path.class, "file")
                    .addException(IOException.class)));
  }

  private String takes() {
    return scope.title() + " takes " + Phrases.bytes(scope.layout().size());
  }
}
