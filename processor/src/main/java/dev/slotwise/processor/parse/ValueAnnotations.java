package dev.slotwise.processor.parse;

import dev.slotwise.schema.rules.Annotation;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;

/**
 * A slot's annotations, written on the enum or record that it holds. They are reported at the slot,
 * where they belong, so that a type from a jar is caught too and the slot gets no second error.
 */
final class ValueAnnotations {
  private ValueAnnotations() {}

  /** Returns the first such annotation on a type or its components. */
  static Optional<Annotation> firstOn(TypeElement type) {
    return SlotParser.ON_METHODS.stream()
        .filter(annotation -> annotation != Annotation.SLOT)
        .filter(
            annotation ->
                AnnotationUse.isOn(type, annotation)
                    || componentsOf(type)
                        .anyMatch(
                            component -> AnnotationUse.isOn(component.getAccessor(), annotation)))
        .findFirst();
  }

  /** Returns whether an annotation on a type itself is left to the slots that hold the type. */
  static boolean covers(TypeElement type, Annotation annotation) {
    return (type.getKind() == ElementKind.ENUM || type.getKind() == ElementKind.RECORD)
        && SlotParser.ON_METHODS.contains(annotation);
  }

  static boolean isAccessor(TypeElement type, Element method) {
    return componentsOf(type).anyMatch(component -> method.equals(component.getAccessor()));
  }

  /** ecj throws when asked for the components of a type that is no record. */
  private static Stream<? extends RecordComponentElement> componentsOf(TypeElement type) {
    return type.getKind() == ElementKind.RECORD
        ? type.getRecordComponents().stream()
        : Stream.empty();
  }
}
