package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.slotwise.processor.names.Binding;
import dev.slotwise.processor.names.JavaScope.OtherMethod;
import dev.slotwise.schema.Layout;
import java.nio.ByteBuffer;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Puts {@code XReader} together. */
final class ReaderClass {
  private ReaderClass() {}

  static TypeSpec build(ClassScope scope) {
    Layout layout = scope.layout();
    ReaderFactories factories = new ReaderFactories(scope);
    TypeSpec.Builder type =
        scope
            .start()
            .addJavadoc(
                scope.code(
                    "A read-only view of the bytes of {@link $layout:T}. It copies nothing, and sees every change.\n"))
            .addSuperinterface(scope.type(layout.name()))
            .addField(
                FieldSpec.builder(JdkTypes.BYTES, "array", Modifier.FINAL)
                    .addJavadoc("The storage, or null if no array is at hand.\n")
                    .build())
            .addField(
                FieldSpec.builder(ByteBuffer.class, "buffer", Modifier.FINAL)
                    .addJavadoc("The storage if there is no array; always little-endian.\n")
                    .build())
            .addField(
                FieldSpec.builder(int.class, "offset", Modifier.FINAL)
                    .addJavadoc("Where the layout starts in the storage.\n")
                    .build())
            .addMethod(
                Factory.takingStorage(MethodSpec.constructorBuilder())
                    .addStatement("this.array = array")
                    .addStatement("this.buffer = buffer")
                    .addStatement("this.offset = offset")
                    .build())
            .addMethods(factories.publicMethods());
    if (!layout.nestedLayouts().isEmpty()) {
      type.addStaticBlock(
          CodeBlock.of("$T.$L();\n", scope.own(Binding.OFFSETS), OffsetAssertions.RUN_TIME_CHECK));
    }
    Set<String> declared =
        scope.java().otherMethods().stream()
            .filter(OtherMethod::isAbstract)
            .map(method -> method.signature().name())
            .collect(Collectors.toSet());
    layout.slots().forEach(slot -> type.addMethods(new Accessors(scope, slot).forReader(declared)));
    if (layout.holdsMagic()) {
      MagicMethods magic = new MagicMethods(scope);
      type.addMethod(magic.matches()).addMethod(magic.checkMagic());
    }
    return scope.finish(
        type.addMethods(new ByteMethods(scope).forReader())
            .addMethods(new ObjectMethods(scope).all())
            .addMethods(Factory.forNesting(scope))
            .addMethods(factories.openers()));
  }
}
