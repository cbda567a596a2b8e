package dev.slotwise.processor.parse;

import dev.slotwise.processor.problem.Mark;
import dev.slotwise.processor.schema.Origin;
import dev.slotwise.processor.schema.QualifiedName;
import dev.slotwise.processor.schema.Signature;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** A method, with its type as the layout sees it: type variables of super-interfaces filled in. */
record Member(ExecutableElement element, ExecutableType type, Origin origin) {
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

  boolean has(Mark mark) {
    return MarkUse.isOn(element, mark);
  }

  Optional<MarkUse> find(Mark mark) {
    return MarkUse.find(element, mark);
  }

  Signature signature() {
    return new Signature(
        name(), type.getParameterTypes().stream().map(this::nameOfParameter).toList());
  }

  /** A type that is not generated yet is most likely a binding in the same package. */
  private String nameOfParameter(TypeMirror parameter) {
    String name = Names.erased(parameter);
    return parameter.getKind() == TypeKind.ERROR && !name.contains(".")
        ? new QualifiedName(origin.type().packageName(), List.of(name)).toString()
        : name;
  }
}
