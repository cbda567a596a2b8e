package dev.slotwise.processor.parse;

import dev.slotwise.processor.names.JavaScope;
import dev.slotwise.processor.names.JavaScope.OtherMethod;
import dev.slotwise.processor.names.Signature;
import dev.slotwise.schema.QualifiedName;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Reads the Java that surrounds a layout. */
final class Scopes {
  /** Every class has these, so an interface may declare them again to document them. */
  private static final Set<Signature> OF_OBJECT =
      Set.of(
          Signature.of("toString"),
          Signature.of("hashCode"),
          Signature.of("equals", "java.lang.Object"));

  private Scopes() {}

  static JavaScope of(
      TypeElement layout,
      Hierarchy hierarchy,
      List<Method> methods,
      Toolchain toolchain,
      Findings findings) {
    findings.mention(layout);
    hierarchy.interfaces().forEach(findings::implement);
    Set<String> inheritedNames =
        hierarchy.interfaces().stream()
            .flatMap(type -> type.getEnclosedElements().stream())
            .filter(member -> member.getKind() != ElementKind.METHOD)
            .map(member -> member.getSimpleName().toString())
            .collect(Collectors.toSet());
    List<OtherMethod> otherMethods = new ArrayList<>();
    Set<String> deprecatedSlots = new HashSet<>();
    for (Method method : methods) {
      Member member = method.effective();
      if (member.isAbstract()) {
        method.declarations().forEach(declaration -> findings.mention(declaration.element()));
      }
      if (method.base().isPresent() && toolchain.isDeprecated(member.element())) {
        deprecatedSlots.add(member.name());
      }
      if (method.base().isEmpty()
          && member.isInherited()
          && !OF_OBJECT.contains(member.signature())) {
        String returned = TypeNames.erased(member.type().getReturnType());
        otherMethods.add(
            new OtherMethod(member.signature(), returned, member.isAbstract(), member.position()));
      }
    }
    return new JavaScope(
        isPublic(layout),
        inPackageOf(layout, toolchain),
        inheritedNames,
        otherMethods,
        deprecatedSlots,
        findings.lints());
  }

  /** Asks for each name, since listing a package would make javac parse all its sources. */
  static Predicate<String> inPackageOf(TypeElement layout, Toolchain toolchain) {
    String packageName = TypeNames.of(layout).packageName();
    return name -> toolchain.find(QualifiedName.of(packageName, name)).isPresent();
  }

  /** Returns whether a top-level class in a package can name a type. */
  static boolean isVisible(TypeElement type, String fromPackage) {
    return TypeNames.of(type).packageName().equals(fromPackage)
        ? TypeNames.enclosingTypes(type).stream()
            .noneMatch(outer -> outer.getModifiers().contains(Modifier.PRIVATE))
        : isPublic(type);
  }

  static boolean isPublic(TypeElement type) {
    return TypeNames.enclosingTypes(type).stream()
        .allMatch(outer -> outer.getModifiers().contains(Modifier.PUBLIC));
  }
}
