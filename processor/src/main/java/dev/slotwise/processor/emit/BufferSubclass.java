package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeSpec;
import dev.slotwise.processor.names.SlotMethod;
import dev.slotwise.schema.Slot;
import javax.lang.model.element.Modifier;

/**
 * Gives views of buffers a class of their own, in a layout that has a long array of layouts.
 *
 * <p>A view tests a field to learn whether it has an array or a buffer. Once the program has used
 * both, the JIT keeps that test inside every loop, and a scan takes three times as long. But the
 * JIT records the view's class separately at each call, so with a class for each storage it knows
 * which one a loop uses. Other layouts keep one class, because the JIT has to allocate a view that
 * may be of either of two.
 */
record BufferSubclass(ClassScope scope) {
  private static final int SHORTEST_SCAN = 64;

  boolean takesOver(Slot slot) {
    return !scope.hasParts() && slot.nested().isPresent() && slot.count() >= SHORTEST_SCAN;
  }

  boolean isNeeded() {
    return scope.layout().slots().stream().anyMatch(this::takesOver);
  }

  /** Returns the statements of {@code viewOf}, through which every view of a buffer is made. */
  CodeBlock newView() {
    String plain = "return new Self(array, buffer, offset);\n";
    return isNeeded()
        ? scope.code(
            "if (buffer != null) {\n  return new $1L(array, buffer, offset);\n}\n" + plain,
            scope.innerClass(scope.isWriter() ? "WritingBuffer" : "ReadingBuffer", this::define))
        : scope.code(plain);
  }

  private TypeSpec.Builder define(String name) {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addJavadoc(
                "A view of a buffer. Its class tells the JIT which kind of storage a loop uses.\n")
            .addModifiers(Modifier.FINAL)
            .superclass(scope.self())
            .addMethod(ViewClass.subclassConstructor(scope));
    for (Slot slot : scope.layout().slots()) {
      if (takesOver(slot)) {
        Accessors accessors = new Accessors(scope, slot);
        type.addMethod(accessors.define(SlotMethod.GETTER, Backing.BUFFER))
            .addMethod(accessors.define(SlotMethod.LIST, Backing.BUFFER));
      }
    }
    return type;
  }
}
