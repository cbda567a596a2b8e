package dev.slotwise.cli.layouts;

import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.util.ElementFilter;

/**
 * A type that is declared in one of a layout's sources, as the compiler understood it.
 *
 * @param plainParents the interfaces that it extends directly, other than layouts
 * @param gaps those that it declares itself, in the order of the source, with constants worked out
 * @param methods the names of its own methods
 */
public record SourceType(
    QualifiedName name,
    Path file,
    List<QualifiedName> plainParents,
    List<Span> gaps,
    Set<String> methods) {

  /** Adds a type, and those that are declared in it. */
  static void collect(TypeElement type, Path file, Map<QualifiedName, SourceType> found) {
    List<QualifiedName> parents =
        type.getInterfaces().stream()
            .map(parent -> (TypeElement) ((DeclaredType) parent).asElement())
            .filter(parent -> parent.getAnnotation(dev.slotwise.Layout.class) == null)
            .map(SourceType::nameOf)
            .toList();
    List<Span> gaps =
        Stream.of(type.getAnnotationsByType(dev.slotwise.Gap.class))
            .map(gap -> new Span(gap.offset(), gap.size()))
            .toList();
    Set<String> methods =
        ElementFilter.methodsIn(type.getEnclosedElements()).stream()
            .map(method -> method.getSimpleName().toString())
            .collect(Collectors.toSet());
    found.put(nameOf(type), new SourceType(nameOf(type), file, parents, gaps, methods));
    ElementFilter.typesIn(type.getEnclosedElements()).forEach(inner -> collect(inner, file, found));
  }

  private static QualifiedName nameOf(TypeElement type) {
    List<String> names = new ArrayList<>();
    Element outer = type;
    for (;
        outer instanceof TypeElement;
        outer = Objects.requireNonNull(outer.getEnclosingElement())) {
      names.add(0, outer.getSimpleName().toString());
    }
    return new QualifiedName(((PackageElement) outer).getQualifiedName().toString(), names);
  }
}
