package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.slotwise.schema.Slot;

/**
 * Gives views of buffers a class of their own, in a layout that has a long array of layouts.
 *
 * <p>Whether a view has an array is a field, tested in helpers that the whole program shares. Once
 * those have met buffers too, the JIT cannot lift the test out of a loop over indexes, and a scan
 * takes three times as long. A view's class, though, is profiled at each call, so the getter that
 * is inlined there can pass a literal null. Other layouts keep one class, since a view that may be
 * of two is always allocated.
 */
record BufferSubclass(ClassScope scope) {
  private static final int SHORTEST_SCAN = 64;

  static boolean takesOver(Slot slot) {
    return slot.nested().isPresent() && slot.count() >= SHORTEST_SCAN;
  }

  boolean isNeeded() {
    return scope.layout().slots().stream().anyMatch(BufferSubclass::takesOver);
  }

  /** Returns the statements of {@code viewOf}, through which every view of a buffer is made. */
  CodeBlock newView() {
    CodeBlock.Builder code = CodeBlock.builder();
    if (isNeeded()) {
      code.beginControlFlow("if (buffer != null)")
          .addStatement("return new $T(array, buffer, offset)", define())
          .endControlFlow();
    }
    return code.addStatement("return new $T(array, buffer, offset)", scope.self()).build();
  }

  private ClassName define() {
    return scope.innerClass(
        "OnBuffer",
        type ->
            type.addJavadoc(
                    "Every view of a buffer, so that the getters which this overrides are for arrays alone.\nThe JIT then knows which storage a loop meets, whatever other code has met.\n")
                .superclass(scope.self())
                .addMethod(
                    Factory.takingStorage(MethodSpec.constructorBuilder())
                        .addStatement("super(array, buffer, offset)")
                        .build())
                .addMethods(
                    scope.layout().slots().stream()
                        .filter(BufferSubclass::takesOver)
                        .flatMap(
                            slot -> new Accessors(scope, slot).getters(Backing.BUFFER).stream())
                        .toList()));
  }
}
