package dev.slotwise.processor.parse;

import dev.slotwise.schema.rules.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;

/**
 * Finds annotations that belong on a slot, but were written on the enum or record that it holds.
 * The error is put on the slot, so that a type from a jar is caught too and the slot gets no second
 * error.
 */
final class ValueAnnotations {
  private ValueAnnotations() {}

  /** Returns the first such annotation on a type or its components. */
  static Optional<Annotation> firstOn(TypeElement type) {
    List<Element> bearers = new ArrayList<>(List.of(type));
    componentsOf(type).forEach(component -> bearers.add(component.getAccessor()));
    return SlotParser.ON_METHODS.stream()
        .filter(annotation -> annotation != Annotation.SLOT)
        .filter(annotation -> bearers.stream().anyMatch(on -> AnnotationUse.isOn(on, annotation)))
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
