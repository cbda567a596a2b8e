package dev.slotwise.processor.parse;

import dev.slotwise.schema.QualifiedName;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * The names of compiler elements. Types are compared by name, as elements do not outlive a round.
 */
final class TypeNames {
  private TypeNames() {}

  static QualifiedName of(TypeElement type) {
    Deque<String> simpleNames = new ArrayDeque<>();
    enclosingTypes(type).forEach(outer -> simpleNames.addFirst(outer.getSimpleName().toString()));
    String canonical = type.getQualifiedName().toString();
    int packageLength = canonical.length() - String.join(".", simpleNames).length() - 1;
    return new QualifiedName(
        canonical.substring(0, Math.max(0, packageLength)), List.copyOf(simpleNames));
  }

  /** Returns a type and those that it is declared in, innermost first. */
  static List<TypeElement> enclosingTypes(TypeElement type) {
    List<TypeElement> types = new ArrayList<>();
    for (Element element = type;
        element instanceof TypeElement outer;
        element = outer.getEnclosingElement()) {
      types.add(outer);
    }
    return types;
  }

  /** Returns the element if it is a type, or else the type that declares it. */
  static TypeElement typeAround(Element element) {
    return element instanceof TypeElement type
        ? type
        : typeAround(Objects.requireNonNull(element.getEnclosingElement()));
  }

  static Optional<TypeElement> declaration(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
        ? Optional.of((TypeElement) ((DeclaredType) type).asElement())
        : Optional.empty();
  }

  /** Returns a type's name without type arguments, or the annotations that toString would show. */
  static String erased(TypeMirror type) {
    return switch (type.getKind()) {
      case ARRAY -> erased(((ArrayType) type).getComponentType()) + "[]";
      case DECLARED -> declaration(type).orElseThrow().getQualifiedName().toString();
      case TYPEVAR -> erased(((javax.lang.model.type.TypeVariable) type).getUpperBound());
      case ERROR -> type.toString();
      default -> type.getKind().name().toLowerCase(Locale.ROOT);
    };
  }
}
