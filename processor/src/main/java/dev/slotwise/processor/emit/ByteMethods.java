package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.slotwise.processor.names.Binding;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** The methods that treat a view as its bytes: copies, buffers, streams and files. */
record ByteMethods(ClassScope scope) {
  private static final String WRITE_STREAM =
      """
      if (buffer == null) {
        out.write(array, offset, $offsets:T.SIZE);
        return;
      }
      for (int at = 0; at < $offsets:T.SIZE; at += 65_536) {
        out.write($piece:L);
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
        new FileMethods(scope).writeTo(),
        new FileMethods(scope).writeAt(),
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
                    WRITE_STREAM,
                    Map.of(
                        "piece",
                        new Storage(scope)
                            .readBytes(
                                CodeBlock.of("at"),
                                scope.code("$math:T.min(65_536, $offsets:T.SIZE - at)")))))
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
