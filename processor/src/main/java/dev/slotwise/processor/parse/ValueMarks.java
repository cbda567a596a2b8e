package dev.slotwise.processor.parse;

import dev.slotwise.processor.problem.Mark;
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
final class ValueMarks {
  private ValueMarks() {}

  /** Returns the first such annotation on a type or its components. */
  static Optional<Mark> firstOn(TypeElement type) {
    return SlotParser.METHOD_MARKS.stream()
        .filter(mark -> mark != Mark.SLOT)
        .filter(
            mark ->
                MarkUse.isOn(type, mark)
                    || componentsOf(type)
                        .anyMatch(component -> MarkUse.isOn(component.getAccessor(), mark)))
        .findFirst();
  }

  /** Returns whether an annotation on a type itself is left to the slots that hold the type. */
  static boolean covers(TypeElement type, Mark mark) {
    return (type.getKind() == ElementKind.ENUM || type.getKind() == ElementKind.RECORD)
        && SlotParser.METHOD_MARKS.contains(mark);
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
