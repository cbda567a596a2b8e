package dev.slotwise.processor.parse;

import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/**
 * Finds annotations that do not resolve, such as a {@code @Bits} without its import. Compilers run
 * the processor anyway and hide those from it, so the failed build would leave a wrong schema
 * behind.
 */
record UnresolvedAnnotations(Toolchain toolchain, Sources sources) {

  /**
   * Checks a type and its members, as far as the compiler shows them.
   *
   * @throws UnresolvedException if an annotation, or one of its elements, does not exist yet
   */
  void requireNoneIn(TypeElement type) {
    // A class file may bear annotations of a library that is absent, and that does no harm.
    if (!sources.contains(TypeNames.of(type))) {
      return;
    }
    requireNoneOn(type);
    type.getEnclosedElements().stream()
        .filter(member -> !(member instanceof TypeElement))
        .forEach(this::requireNoneOn);
  }

  /** ecj keeps an unknown annotation among the mirrors; javac keeps it only in its trees. */
  private void requireNoneOn(Element element) {
    if (element.getAnnotationMirrors().stream()
            .anyMatch(mirror -> mirror.getAnnotationType().getKind() == TypeKind.ERROR)
        || toolchain.trees().filter(trees -> trees.hasUnresolvedAnnotation(element)).isPresent()) {
      throw new UnresolvedException(element, "an annotation on " + element.getSimpleName());
    }
  }
}
