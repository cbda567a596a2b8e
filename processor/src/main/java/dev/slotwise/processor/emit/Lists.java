package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import dev.slotwise.processor.names.Declaration;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import javax.lang.model.element.Modifier;

/** The live, unmodifiable lists behind arrays and {@code list}. They share one base class. */
final class Lists {
  private static final TypeVariableName ELEMENT = TypeVariableName.get("T");

  private static final String GET =
      """
      $1T get(int index) {
        return at(Objects.checkIndex(index, size));
      }
      """;

  private static final String ADVANCE =
      """
      int advance() {
        if (next >= size) {
          throw new NoSuchElementException();
        }
        return next++;
      }
      """;

  private static final String NEW_LIST =
      """
      return new $1L<>(count) {
        @Override $2T at(int index) {
          return $3L;
        }
        @Override public Cursor iterator() {
          return new Cursor() { @Override public $2T next() { return at(advance()); } };
        }
      };
      """;

  private Lists() {}

  /** Returns the body of {@code viewsOf}. */
  static CodeBlock ofViews(ClassScope scope) {
    CodeBlock view = scope.code("viewOf(array, buffer, offset + index * Offsets.SIZE)");
    return scope.code(NEW_LIST, baseClass(scope), scope.self(), view);
  }

  /** Returns the name of a method that makes a list from a count and a getter. */
  static String ofValues(ClassScope scope) {
    return scope.helperNamed(
        "listOf",
        "listOf",
        () ->
            scope
                .templates()
                .declare(
                    Declaration.of("static $1T listOf(int count, $2T getter)"),
                    JdkTypes.generic(List.class, ELEMENT),
                    JdkTypes.generic(IntFunction.class, ELEMENT))
                .addTypeVariable(ELEMENT)
                .addCode(scope.code(NEW_LIST, baseClass(scope), ELEMENT, "getter.apply(index)")));
  }

  private static String baseClass(ClassScope scope) {
    return scope.innerClass(
        "LiveList",
        name ->
            TypeSpec.classBuilder(name)
                .addModifiers(Modifier.ABSTRACT)
                .addTypeVariable(ELEMENT)
                .superclass(JdkTypes.generic(AbstractList.class, ELEMENT))
                .addSuperinterface(RandomAccess.class)
                .addField(int.class, "size", Modifier.FINAL)
                .addMethod(
                    MethodSpec.constructorBuilder()
                        .addParameter(int.class, "size")
                        .addCode("this.size = size;\n")
                        .build())
                .addMethod(ObjectMethods.override(scope, "int size() {\n  return size;\n}"))
                .addMethod(ObjectMethods.override(scope, GET, ELEMENT))
                .addMethod(
                    scope
                        .templates()
                        .declare(Declaration.of("$1T at(int index)"), ELEMENT)
                        .addModifiers(Modifier.ABSTRACT)
                        .build())
                .addType(cursor(scope)));
  }

  private static TypeSpec cursor(ClassScope scope) {
    return TypeSpec.classBuilder("Cursor")
        .addJavadoc(
            "Each list has its own subclass, so that the JIT knows which views a loop makes.\n")
        .addModifiers(Modifier.ABSTRACT)
        .addSuperinterface(JdkTypes.generic(Iterator.class, ELEMENT))
        .addField(int.class, "next", Modifier.PRIVATE)
        .addMethod(ObjectMethods.override(scope, "boolean hasNext() {\n  return next < size;\n}"))
        .addMethod(scope.templates().method(ADVANCE).addModifiers(Modifier.FINAL).build())
        .build();
  }
}
