package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import java.nio.ByteBuffer;

/** What some generated code knows of its view's storage. */
enum Backing {
  EITHER,
  ARRAY,
  BUFFER;

  /** Returns the view's own storage, as the first arguments of {@code viewOf}. */
  String arguments(ClassScope scope) {
    return switch (this) {
      case EITHER -> "array, buffer";
      case ARRAY -> "array, " + noBuffer(scope);
      case BUFFER -> noArray(scope) + ", buffer";
    };
  }

  static String noArray(ClassScope scope) {
    return scope.nullConstant("NO_ARRAY", JdkTypes.BYTES, CodeBlock.of("byte[1][]"));
  }

  static String noBuffer(ClassScope scope) {
    ClassName buffer = ClassName.get(ByteBuffer.class);
    return scope.nullConstant("NO_BUFFER", buffer, CodeBlock.of("$T[1]", buffer));
  }
}
