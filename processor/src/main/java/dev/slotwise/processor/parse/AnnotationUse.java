package dev.slotwise.processor.parse;

import dev.slotwise.schema.rules.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * One use of an annotation of ours. It reads the mirror, because {@code getAnnotation} fails on a
 * constant that is not generated yet: javac throws, and ecj gives 0.
 */
record AnnotationUse(Element element, AnnotationMirror mirror) {
  /** What both compilers put in a mirror for an expression that they cannot evaluate. */
  private static final String UNRESOLVED = "<error>";

  /** Returns the uses of an annotation in source order, taken out of any container. */
  static List<AnnotationUse> all(Element element, Annotation annotation) {
    List<AnnotationUse> uses = new ArrayList<>();
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      int form = annotation.namesInUse().indexOf(TypeNames.erased(mirror.getAnnotationType()));
      AnnotationUse use = new AnnotationUse(element, mirror);
      if (form == 0) {
        uses.add(use);
      } else if (form > 0) {
        use.list("value", AnnotationMirror.class)
            .forEach(repeated -> uses.add(new AnnotationUse(element, repeated)));
      }
    }
    return uses;
  }

  static Optional<AnnotationUse> find(Element element, Annotation annotation) {
    return all(element, annotation).stream().findFirst();
  }

  static boolean isOn(Element element, Annotation annotation) {
    return element.getAnnotationMirrors().stream()
        .map(mirror -> TypeNames.erased(mirror.getAnnotationType()))
        .anyMatch(annotation.namesInUse()::contains);
  }

  boolean has(String name) {
    return stated(name).isPresent();
  }

  int intValue(String name) {
    return required(name, Number.class).intValue();
  }

  long longValue(String name) {
    return required(name, Number.class).longValue();
  }

  double doubleValue(String name, double otherwise) {
    return has(name) ? required(name, Number.class).doubleValue() : otherwise;
  }

  String text(String name, String otherwise) {
    return has(name) ? text(name) : otherwise;
  }

  /** Returns a string that is stated, and not empty. */
  Optional<String> textIfAny(String name) {
    return Optional.of(text(name, "")).filter(text -> !text.isEmpty());
  }

  List<String> texts(String name) {
    return list(name, String.class);
  }

  /** Returns the type of a class literal, unless that is a primitive or an array. */
  Optional<TypeElement> type(String name) {
    TypeMirror type = required(name, TypeMirror.class);
    if (type.getKind() == TypeKind.ERROR) {
      throw unresolved(name);
    }
    return TypeNames.declaration(type);
  }

  String text(String name) {
    return required(name, String.class);
  }

  boolean flag(String name) {
    return has(name) && required(name, Boolean.class);
  }

  List<Integer> ints(String name) {
    return list(name, Number.class).stream().map(Number::intValue).toList();
  }

  /** Returns the constant of that name in one of the schema's enums, if it has one. */
  <E extends Enum<E>> Optional<E> constant(String name, Class<E> type) {
    if (!has(name)) {
      return Optional.empty();
    }
    VariableElement stated = required(name, VariableElement.class);
    return Stream.of(type.getEnumConstants())
        .filter(constant -> stated.getSimpleName().contentEquals(constant.name()))
        .findFirst();
  }

  /** Returns whether two uses of one annotation state the same values. */
  boolean agreesWith(AnnotationUse other) {
    return mirror.getElementValues().size() == other.mirror.getElementValues().size()
        && mirror.getElementValues().keySet().stream()
            .map(key -> key.getSimpleName().toString())
            .allMatch(name -> other.has(name) && spelling(name).equals(other.spelling(name)));
  }

  private List<String> spelling(String name) {
    return elementsOf(name).stream().map(value -> String.valueOf(value.getValue())).toList();
  }

  private <T> T required(String name, Class<T> type) {
    return cast(stated(name).orElseThrow(() -> unresolved(name)), name, type);
  }

  private <T> List<T> list(String name, Class<T> type) {
    return elementsOf(name).stream().map(value -> cast(value, name, type)).toList();
  }

  private List<AnnotationValue> elementsOf(String name) {
    AnnotationValue value = stated(name).orElseThrow(() -> unresolved(name));
    return value.getValue() instanceof List<?> values
        ? values.stream().map(AnnotationValue.class::cast).toList()
        : List.of(value);
  }

  private <T> T cast(AnnotationValue value, String name, Class<T> type) {
    if (!type.isInstance(value.getValue()) || UNRESOLVED.equals(value.getValue())) {
      throw unresolved(name);
    }
    return type.cast(value.getValue());
  }

  private Optional<AnnotationValue> stated(String name) {
    for (Map.Entry<? extends ExecutableElement, ? extends AnnotationValue> entry :
        mirror.getElementValues().entrySet()) {
      if (entry.getKey().getSimpleName().contentEquals(name)) {
        return Optional.of(entry.getValue());
      }
    }
    return Optional.empty();
  }

  private UnresolvedException unresolved(String name) {
    return new UnresolvedException(
        element, "the " + name + " of an annotation on " + element.getSimpleName());
  }
}
