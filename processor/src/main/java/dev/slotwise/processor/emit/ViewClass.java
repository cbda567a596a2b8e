package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.slotwise.processor.names.Binding;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Puts {@code XReader} or {@code XWriter} together, all but its helpers. */
final class ViewClass {
  private ViewClass() {}

  static TypeSpec.Builder of(ClassScope scope) {
    TypeSpec.Builder type = scope.isWriter() ? writer(scope) : reader(scope);
    ClassScope.suppress(scope.suppressedLints(), type);
    scope.layout().members().forEach(slot -> type.addMethods(new Accessors(scope, slot).all()));
    type.addMethods(new CommonMethods(scope).all());
    if (scope.isWriter()) {
      return type;
    }
    // The offsets call methods of the reader, and a helper goes into the class that asks first.
    new PartOffsets(scope).all();
    return type.addMethods(new ObjectMethods(scope).all());
  }

  private static TypeSpec.Builder reader(ClassScope scope) {
    ClassName layout = scope.type(scope.layout().name());
    List<FieldSpec> more = new FileViews(scope).fields();
    CodeBlock.Builder assignments = CodeBlock.builder();
    namesOf(more).forEach(name -> assignments.add("this.$1L = $1L;\n", name));
    TypeSpec.Builder type =
        scope
            .start()
            .addJavadoc("A read-only view of the bytes of {@link $T}. It copies nothing.\n", layout)
            .addSuperinterface(layout)
            .addField(
                FieldSpec.builder(JdkTypes.BYTES, "array", Modifier.FINAL)
                    .addJavadoc(
                        "The storage is this array or else the buffer, which is little-endian. The other is null.\n")
                    .build())
            .addField(ByteBuffer.class, "buffer", Modifier.FINAL)
            .addField(int.class, "offset", Modifier.FINAL)
            .addFields(more)
            .addMethod(constructor(more).addCode(assignments.build()).build());
    type.addFields(scope.endMemory().fields(scope));
    if (!OffsetAssertions.checkedAtLoad(scope.layout()).isEmpty()) {
      type.addStaticBlock(scope.code("Offsets.checkNestedSizes();\n"));
    }
    return type;
  }

  private static TypeSpec.Builder writer(ClassScope scope) {
    TypeSpec.Builder type =
        scope
            .start()
            .addJavadoc(
                "A writable view of {@link $T}. A setter changes only its own bits, or throws.\n",
                scope.type(scope.layout().name()))
            .superclass(scope.own(Binding.READER))
            .addMethod(subclassConstructor(scope));
    return new BufferSubclass(scope).isNeeded() ? type : type.addModifiers(Modifier.FINAL);
  }

  static MethodSpec subclassConstructor(ClassScope scope) {
    List<FieldSpec> more = new FileViews(scope).fields();
    return constructor(more)
        .addCode("super($L);\n", String.join(", ", namesOf(more)))
        .addModifiers(Modifier.PRIVATE)
        .build();
  }

  private static MethodSpec.Builder constructor(List<FieldSpec> more) {
    MethodSpec.Builder constructor =
        MethodSpec.constructorBuilder()
            .addParameter(JdkTypes.BYTES, "array")
            .addParameter(ByteBuffer.class, "buffer")
            .addParameter(int.class, "offset");
    more.forEach(field -> constructor.addParameter(field.type(), field.name()));
    return constructor;
  }

  private static List<String> namesOf(List<FieldSpec> more) {
    return Stream.concat(Stream.of("array", "buffer", "offset"), more.stream().map(FieldSpec::name))
        .toList();
  }
}
