package dev.slotwise.processor.emit;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.slotwise.processor.names.Binding;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Puts {@code XWriter} together. */
record WriterClass(ClassScope scope) {
  static TypeSpec build(ClassScope scope) {
    return new WriterClass(scope).build();
  }

  private TypeSpec build() {
    TypeSpec.Builder type =
        scope
            .start()
            .addJavadoc(
                scope.code(
                    """
            A writable view of the bytes of {@link $layout:T}. A setter changes its own bits and no others.
            It refuses a value that does not fit with {@link $illegalArgument:T}, and then changes nothing.
            """))
            .superclass(scope.own(Binding.READER))
            .addMethod(
                Factory.takingStorage(MethodSpec.constructorBuilder())
                    .addModifiers(Modifier.PRIVATE)
                    .addStatement("super(array, buffer, offset)")
                    .build())
            .addMethods(creators());
    if (!new BufferSubclass(scope).isNeeded()) {
      type.addModifiers(Modifier.FINAL);
    }
    Stream.of(Factory.values()).forEach(factory -> type.addMethod(factory(factory)));
    scope.layout().slots().forEach(slot -> type.addMethods(new Accessors(scope, slot).forWriter()));
    if (scope.layout().holdsMagic()) {
      type.addMethod(new MagicMethods(scope).checkMagicOfWriter());
    }
    return scope.finish(
        type.addMethods(new ByteMethods(scope).forWriter()).addMethods(Factory.forNesting(scope)));
  }

  List<MethodSpec> creators() {
    return List.of(create(), copyOf());
  }

  private MethodSpec create() {
    boolean magic = scope.layout().holdsMagic();
    return MethodSpec.methodBuilder("create")
        .addAnnotation(ClassScope.usesNull())
        .addJavadoc(
            "{@return a writer over new bytes, all zero$L}\n", magic ? " but for the magic" : "")
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
        .returns(scope.self())
        .addStatement(
            "return $L$L",
            scope.code("new $self:T(new byte[$offsets:T.SIZE], null, 0)"),
            magic ? "." + new MagicMethods(scope).filler() + "()" : "")
        .build();
  }

  private MethodSpec copyOf() {
    return MethodSpec.methodBuilder("copyOf")
        .addAnnotation(ClassScope.usesNull())
        .addJavadoc(
            "{@return a writer over a copy of a view's bytes}\n\n@param source the view to copy\n")
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
        .returns(scope.self())
        .addParameter(scope.own(Binding.READER), "source")
        .addStatement("return new $T(source.toByteArray(), null, 0)", scope.self())
        .build();
  }

  private MethodSpec factory(Factory factory) {
    MethodSpec.Builder method = factory.declare(scope);
    if (factory.takesBuffer()) {
      method.addStatement("$L(buffer)", writableChecker());
    }
    if (factory.returnsList()) {
      return method.addCode(ReaderFactories.listBody(scope, factory)).build();
    }
    return method
        .addStatement(
            "return $L($T.$L($L))",
            upgrader(),
            scope.own(Binding.READER),
            factory.methodName(),
            factory.argumentList())
        .build();
  }

  private String upgrader() {
    return scope.helper(
        "sameBytesAs",
        method ->
            method
                .addModifiers(Modifier.STATIC)
                .returns(scope.self())
                .addParameter(scope.own(Binding.READER), "view")
                .addStatement("return viewOf(view.array, view.buffer, view.offset)"));
  }

  private String writableChecker() {
    return scope.helper(
        "checkWritable",
        method ->
            method
                .addModifiers(Modifier.STATIC)
                .addParameter(ByteBuffer.class, "buffer")
                .beginControlFlow("if (buffer.isReadOnly())")
                .addStatement(
                    "throw new $T($S)",
                    IllegalArgumentException.class,
                    "the buffer is read-only; use "
                        + Binding.READER.of(scope.layout().name()).simpleName())
                .endControlFlow());
  }
}
