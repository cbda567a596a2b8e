package dev.slotwise.processor.parse;

import dev.slotwise.processor.names.Signature;
import dev.slotwise.schema.Position;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.rules.Annotation;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * One declaration of a method, with its type as the layout sees it: type variables of
 * super-interfaces filled in.
 */
record Member(ExecutableElement element, ExecutableType type, Position position) {
  /** Returns the name of the interface that declares it, for a message. */
  String ownerName() {
    return position.owner().localName();
  }

  String name() {
    return element.getSimpleName().toString();
  }

  boolean isAbstract() {
    return element.getModifiers().contains(Modifier.ABSTRACT);
  }

  boolean isInherited() {
    return !element.getModifiers().contains(Modifier.STATIC)
        && !element.getModifiers().contains(Modifier.PRIVATE);
  }

  boolean has(Annotation annotation) {
    return AnnotationUse.isOn(element, annotation);
  }

  Optional<AnnotationUse> find(Annotation annotation) {
    return AnnotationUse.find(element, annotation);
  }

  Signature signature() {
    return new Signature(
        name(), type.getParameterTypes().stream().map(this::nameOfParameter).toList());
  }

  /** A type that is not generated yet is most likely a binding in the same package. */
  private String nameOfParameter(TypeMirror parameter) {
    String name = TypeNames.erased(parameter);
    return parameter.getKind() == TypeKind.ERROR && !name.contains(".")
        ? new QualifiedName(position.owner().packageName(), List.of(name)).toString()
        : name;
  }
}
