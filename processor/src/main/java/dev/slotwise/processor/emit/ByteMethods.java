package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.slotwise.processor.schema.Binding;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** The methods that treat a view as its bytes: copies, buffers, streams and files. */
record ByteMethods(ClassScope scope) {
  private static final String REPLACE_FILE =
      """
      // Replace what a link points to, and not the link. Past 40 hops it is a loop.
      $path:T target = file.toAbsolutePath();
      for (int hops = 0; hops < 40 && $files:T.isSymbolicLink(target); hops++) {
        target = target.resolveSibling($files:T.readSymbolicLink(target));
      }
      boolean exists = $files:T.exists(target, $linkOption:T.NOFOLLOW_LINKS);
      if (exists && !($files:T.isRegularFile(target) && $files:T.isWritable(target))) {
        throw new $io:T(file + ": not a writable file");
      }
      if (!$files:T.isDirectory(target.resolveSibling(""))) {
        throw new $noSuchFile:T(file.toString(), null, "no such folder");
      }
      $path:T draft = target.resolveSibling(".slotwise" + $random:T.current().nextLong() + ".tmp");
      try {
        // A copy starts with the old file's permissions.
        if (exists) {
          $files:T.copy(target, draft, $copyOption:T.COPY_ATTRIBUTES);
        } else {
          $files:T.createFile(draft);
        }
        try ($fileChannel:T channel =
            $fileChannel:T.open(draft, $openOption:T.WRITE, $openOption:T.TRUNCATE_EXISTING)) {
          $byteBuffer:T bytes = asByteBuffer();
          while (bytes.hasRemaining()) {
            channel.write(bytes);
          }
          channel.force(true);
        }
        $files:T.move(draft, target, $copyOption:T.ATOMIC_MOVE);
      } catch ($io:T e) {
        throw new $io:T(file + ": not written: " + e, e);
      } finally {
        $files:T.deleteIfExists(draft);
      }
      """;

  List<MethodSpec> forReader() {
    return List.of(
        MethodSpec.methodBuilder("toByteArray")
            .addJavadoc("{@return a copy of this layout's bytes}\n")
            .addModifiers(Modifier.PUBLIC)
            .returns(JdkTypes.BYTES)
            .addStatement(
                "return $L",
                new Storage(scope).readBytes(CodeBlock.of("0"), scope.code("$offsets:T.SIZE")))
            .build(),
        asByteBuffer("read-only", ".asReadOnlyBuffer()").build(),
        MethodSpec.methodBuilder("writeTo")
            .addJavadoc(
                """
                Replaces a file with this layout's bytes, whole or not at all.

                @param file the file, which keeps its permissions; a symbolic link is followed
                @throws $T if it cannot be written, which leaves any old file as it was
                """,
                IOException.class)
            .addModifiers(Modifier.PUBLIC)
            .addParameter(Path.class, "file")
            .addException(IOException.class)
            .addCode(scope.code(REPLACE_FILE))
            .build(),
        MethodSpec.methodBuilder("writeTo")
            .addJavadoc(
                """
                Writes this layout's bytes to a stream.

                @param out the stream, which is left open
                @throws $T if the stream fails
                """,
                IOException.class)
            .addModifiers(Modifier.PUBLIC)
            .addParameter(OutputStream.class, "out")
            .addException(IOException.class)
            .addCode(
                scope.code(
"""
if (buffer == null) {
  out.write(array, offset, $offsets:T.SIZE);
} else {
  out.write(toByteArray());
}
"""))
            .build());
  }

  List<MethodSpec> forWriter() {
    return List.of(
        MethodSpec.methodBuilder("copyFrom")
            .addJavadoc(
                """
                Overwrites every byte of this view, gaps too.

                @param source the view to copy, which may overlap this one
                @return this writer
                """)
            .addModifiers(Modifier.PUBLIC)
            .addParameter(scope.own(Binding.READER), "source")
            .returns(scope.self())
            .addStatement("asByteBuffer().put(source.asByteBuffer())")
            .addStatement("return this")
            .build(),
        asByteBuffer("writable", "").addAnnotation(Override.class).build());
  }

  private MethodSpec.Builder asByteBuffer(String access, String restriction) {
    CodeBlock order =
        scope
            .layout()
            .order()
            .map(stated -> CodeBlock.of(".order($T.$L)", ByteOrder.class, stated))
            .orElse(CodeBlock.of(""));
    return MethodSpec.methodBuilder("asByteBuffer")
        .addJavadoc("{@return a live, $L buffer of just this layout's bytes}\n", access)
        .addModifiers(Modifier.PUBLIC)
        .returns(ByteBuffer.class)
        .addCode(
            scope.code(
                """
            $byteBuffer:T storage = buffer == null ? $byteBuffer:T.wrap(array) : buffer;
            return storage.slice(offset, $offsets:T.SIZE)$restriction:L$order:L;
            """,
                Map.of("restriction", restriction, "order", order)));
  }
}
