package dev.slotwise.processor.parse;

import dev.slotwise.processor.names.Signature;
import dev.slotwise.schema.Position;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.rules.Annotation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/** A layout's interface with all that it extends. */
final class Hierarchy {
  private final Types types;
  private final TypeElement layout;

  /** Each interface with the names of all above it, supertypes first. */
  private final Map<TypeElement, Set<QualifiedName>> ancestors = new LinkedHashMap<>();

  Hierarchy(Types types, TypeElement layout) {
    this.types = types;
    this.layout = layout;
    visit(layout);
  }

  private Set<QualifiedName> visit(TypeElement type) {
    Set<QualifiedName> known = ancestors.get(type);
    if (known != null) {
      return known;
    }
    Set<QualifiedName> above = new HashSet<>();
    for (TypeMirror mirror : type.getInterfaces()) {
      TypeElement supertype =
          TypeNames.declaration(mirror)
              .orElseThrow(() -> new UnresolvedException(type, TypeNames.erased(mirror)));
      above.add(TypeNames.of(supertype));
      above.addAll(visit(supertype));
    }
    ancestors.put(type, above);
    return above;
  }

  Set<TypeElement> interfaces() {
    return ancestors.keySet();
  }

  /** Returns the layouts that this one refines, leaving out those that they refine in turn. */
  List<TypeElement> parents() {
    List<TypeElement> layouts =
        interfaces().stream()
            .filter(type -> !type.equals(layout) && AnnotationUse.isOn(type, Annotation.LAYOUT))
            .toList();
    return layouts.stream()
        .filter(type -> layouts.stream().noneMatch(other -> extendsType(other, TypeNames.of(type))))
        .toList();
  }

  /** Returns whether an interface is, or comes through, a layout that this one refines. */
  boolean belongsToParent(TypeElement type) {
    return parents().stream()
        .anyMatch(parent -> parent.equals(type) || extendsType(parent, TypeNames.of(type)));
  }

  List<Method> methods() {
    Map<Signature, List<Member>> bySignature = new LinkedHashMap<>();
    List<Method> methods = new ArrayList<>();
    for (TypeElement type : interfaces()) {
      QualifiedName owner = TypeNames.of(type);
      int index = 0;
      for (Element enclosed : type.getEnclosedElements()) {
        Position position = new Position(owner, index++);
        if (enclosed.getKind() == ElementKind.METHOD) {
          Member member =
              new Member((ExecutableElement) enclosed, typeOf(enclosed, type), position);
          if (member.isInherited()) {
            bySignature
                .computeIfAbsent(member.signature(), signature -> new ArrayList<>())
                .add(member);
          } else {
            methods.add(resolve(List.of(member)));
          }
        }
      }
    }
    bySignature.values().forEach(declarations -> methods.add(resolve(declarations)));
    return methods;
  }

  private ExecutableType typeOf(Element method, TypeElement owner) {
    return (ExecutableType)
        (owner.getTypeParameters().isEmpty()
            ? method.asType()
            : types.asMemberOf((DeclaredType) layout.asType(), method));
  }

  /** Combines the declarations of one signature, which are given with those of supertypes first. */
  private Method resolve(List<Member> declarations) {
    Member effective = declarations.get(0);
    for (Member later : declarations.subList(1, declarations.size())) {
      if (overrides(later, effective)
          || types.isSubtype(later.type().getReturnType(), effective.type().getReturnType())) {
        effective = later;
      }
    }
    List<Member> slotted =
        declarations.stream()
            .filter(member -> SlotParser.PLACING.stream().anyMatch(member::has))
            .toList();
    List<Member> unrelated =
        slotted.stream().skip(1).filter(member -> !overrides(member, slotted.get(0))).toList();
    return new Method(declarations, effective, slotted.stream().findFirst(), unrelated);
  }

  private boolean overrides(Member lower, Member upper) {
    return extendsType(TypeNames.typeAround(lower.element()), upper.position().owner());
  }

  private boolean extendsType(TypeElement type, QualifiedName supertype) {
    return ancestors.getOrDefault(type, Set.of()).contains(supertype);
  }
}
