package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import java.nio.ByteBuffer;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import javax.lang.model.element.Modifier;

/** The live, unmodifiable lists behind arrays and {@code list}. */
final class Lists {
  private static final String ITERATOR =
      """
      // AbstractList's iterator is shared by all lists, so the JIT could not remove its allocations.
      return new $iterator:T<>() {
        private int next;

        @$override:T
        public boolean hasNext() {
          return next < size;
        }

        @$override:T
        public $element:T next() {
          if (next >= size) {
            throw new $noSuchElement:T();
          }
          return get(next++);
        }
      };
      """;

  private Lists() {}

  /** Returns a list class for views of consecutive records. */
  static ClassName ofViews(ClassScope scope) {
    return scope.innerClass(
        "ViewList",
        type ->
            define(
                scope,
                type,
                scope.self(),
                List.of(
                    field(JdkTypes.BYTES, "array"),
                    field(ClassName.get(ByteBuffer.class), "buffer"),
                    field(TypeName.INT, "offset"),
                    field(TypeName.INT, "size")),
                scope.code(
                    "viewOf(array, buffer, offset + $objects:T.checkIndex(index, size) * $offsets:T.SIZE)")));
  }

  /** Returns a list class that calls a getter for each element. */
  static ClassName ofValues(ClassScope scope) {
    TypeVariableName element = TypeVariableName.get("T");
    return scope.innerClass(
        "ValueList",
        type ->
            define(
                scope,
                type.addTypeVariable(element),
                element,
                List.of(
                    field(TypeName.INT, "size"),
                    field(
                        ParameterizedTypeName.get(ClassName.get(IntFunction.class), element),
                        "getter")),
                scope.code("getter.apply($objects:T.checkIndex(index, size))")));
  }

  private static void define(
      ClassScope scope,
      TypeSpec.Builder type,
      TypeName element,
      List<FieldSpec> fields,
      CodeBlock atIndex) {
    MethodSpec.Builder constructor = MethodSpec.constructorBuilder();
    fields.forEach(
        field ->
            constructor
                .addParameter(field.type(), field.name())
                .addStatement("this.$1N = $1N", field));
    type.superclass(ParameterizedTypeName.get(ClassName.get(AbstractList.class), element))
        .addSuperinterface(RandomAccess.class)
        .addFields(fields)
        .addMethod(constructor.build())
        .addMethod(override("size", TypeName.INT).addStatement("return size").build())
        .addMethod(
            override("get", element)
                .addParameter(int.class, "index")
                .addStatement("return $L", atIndex)
                .build())
        .addMethod(
            override("iterator", ParameterizedTypeName.get(ClassName.get(Iterator.class), element))
                .addCode(scope.code(ITERATOR, Map.of("element", element)))
                .build());
  }

  private static MethodSpec.Builder override(String name, TypeName returned) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC)
        .returns(returned);
  }

  private static FieldSpec field(TypeName type, String name) {
    return FieldSpec.builder(type, name, Modifier.PRIVATE, Modifier.FINAL).build();
  }
}
