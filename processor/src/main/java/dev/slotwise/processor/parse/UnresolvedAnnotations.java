package dev.slotwise.processor.parse;

import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/**
 * Compilers run a processor in spite of a {@code @Bits} without its import, or a mistyped element,
 * and leave those out. The build then fails, but would leave a wrong schema among the classes.
 */
final class UnresolvedAnnotations {
  private final Toolchain toolchain;
  private final Sources sources;

  UnresolvedAnnotations(Toolchain toolchain, Sources sources) {
    this.toolchain = toolchain;
    this.sources = sources;
  }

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
    Stream<Element> members =
        type.getEnclosedElements().stream()
            .filter(member -> !(member instanceof TypeElement))
            .map(Element.class::cast);
    Optional<Element> bearer =
        Stream.concat(Stream.of(type), members).filter(this::bearsOne).findFirst();
    if (bearer.isPresent()) {
      throw new UnresolvedException(type, "an annotation on " + bearer.get().getSimpleName());
    }
  }

  /** ecj keeps an unknown annotation among the mirrors; javac keeps it only in its trees. */
  private boolean bearsOne(Element element) {
    return element.getAnnotationMirrors().stream()
            .anyMatch(mirror -> mirror.getAnnotationType().getKind() == TypeKind.ERROR)
        || toolchain.trees().filter(trees -> trees.hasUnresolvedAnnotation(element)).isPresent();
  }
}
