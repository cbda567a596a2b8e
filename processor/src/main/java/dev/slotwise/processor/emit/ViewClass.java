package dev.slotwise.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.slotwise.processor.names.Binding;
import java.nio.ByteBuffer;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Puts {@code XReader} or {@code XWriter} together, all but its helpers. */
final class ViewClass {
  private ViewClass() {}

  static TypeSpec.Builder of(ClassScope scope) {
    TypeSpec.Builder type = scope.isWriter() ? writer(scope) : reader(scope);
    if (!scope.java().lints().isEmpty()) {
      // Only the user's deprecated or serializable types lead here. Without "all", ecj would warn
      // of each name that it does not know, or that this class turns out not to need.
      AnnotationSpec.Builder suppression = AnnotationSpec.builder(SuppressWarnings.class);
      Stream.concat(Stream.of("all"), scope.java().lints().stream().sorted())
          .forEach(lint -> suppression.addMember("value", "$S", lint));
      type.addAnnotation(suppression.build());
    }
    scope.layout().members().forEach(slot -> type.addMethods(new Accessors(scope, slot).all()));
    type.addMethods(new CommonMethods(scope).all());
    return scope.isWriter() ? type : type.addMethods(new ObjectMethods(scope).all());
  }

  private static TypeSpec.Builder reader(ClassScope scope) {
    ClassName layout = scope.type(scope.layout().name());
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
            .addMethod(
                constructor("this.array = array;\nthis.buffer = buffer;\nthis.offset = offset;\n")
                    .build());
    if (!scope.layout().nestedLayouts().isEmpty()) {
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
            .addMethod(subclassConstructor());
    return new BufferSubclass(scope).isNeeded() ? type : type.addModifiers(Modifier.FINAL);
  }

  static MethodSpec subclassConstructor() {
    return constructor("super(array, buffer, offset);\n").addModifiers(Modifier.PRIVATE).build();
  }

  private static MethodSpec.Builder constructor(String body) {
    return MethodSpec.constructorBuilder()
        .addParameter(JdkTypes.BYTES, "array")
        .addParameter(ByteBuffer.class, "buffer")
        .addParameter(int.class, "offset")
        .addCode(body);
  }
}
