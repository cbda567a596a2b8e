package dev.slotwise.processor.parse;

import java.util.IllegalFormatException;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/**
 * Puts the values of constants in place of a doc comment's value tags, since whoever reads the
 * schema has no compiler to ask. Imports are not followed: only javac shows them, and the schema
 * must be the same under every compiler.
 */
record DocValues(Elements elements, Element documented) {
  /** The groups are a format, a type and a field. */
  private static final Pattern TAG =
      Pattern.compile(
          "\\{@value\\s+(?:(\"[^\"]*\"|%\\S+)\\s+)?(?:([^\\s#{}]*)#)?([^\\s#{}]+)\\s*}");

  private static final Pattern MARKUP = Pattern.compile("[&<>{}@]");

  /** A tag whose constant is not found stays as it is. */
  String fillIn(String comment) {
    return TAG.matcher(comment)
        .replaceAll(tag -> Matcher.quoteReplacement(valueOf(tag).orElse(tag.group())));
  }

  private Optional<String> valueOf(MatchResult tag) {
    String typeName = tag.group(2);
    Stream<TypeElement> owners =
        typeName == null || typeName.isEmpty() ? typesAround() : typeNamed(typeName).stream();
    return owners
        .flatMap(DocValues::withSupertypes)
        .flatMap(type -> ElementFilter.fieldsIn(type.getEnclosedElements()).stream())
        .filter(field -> field.getSimpleName().contentEquals(tag.group(3)))
        .findFirst()
        .map(VariableElement::getConstantValue)
        .map(value -> tag.group(1) == null ? spelled(value) : formatted(tag.group(1), value))
        .map(text -> MARKUP.matcher(text).replaceAll(c -> "&#" + c.group().codePointAt(0) + ";"));
  }

  private Optional<TypeElement> typeNamed(String name) {
    Stream<String> outerScopes =
        Stream.of(elements.getPackageOf(documented).getQualifiedName().toString(), "java.lang", "");
    return Stream.concat(
            typesAround()
                .flatMap(DocValues::withSupertypes)
                .map(type -> type.getQualifiedName().toString()),
            outerScopes)
        .map(scope -> scope.isEmpty() ? name : scope + "." + name)
        .flatMap(candidate -> Stream.ofNullable(elements.getTypeElement(candidate)))
        .findFirst();
  }

  /** Returns the types whose members are in scope, innermost first. */
  private Stream<TypeElement> typesAround() {
    return Stream.iterate(
            documented instanceof TypeElement ? documented : documented.getEnclosingElement(),
            TypeElement.class::isInstance,
            Element::getEnclosingElement)
        .map(TypeElement.class::cast);
  }

  private static Stream<TypeElement> withSupertypes(TypeElement type) {
    return Stream.concat(
        Stream.of(type),
        Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
            .filter(parent -> parent.getKind() == TypeKind.DECLARED)
            .flatMap(parent -> withSupertypes((TypeElement) ((DeclaredType) parent).asElement())));
  }

  /** Compilers spell constants differently, so this does not ask them. */
  private static String spelled(Object value) {
    String quote = value instanceof String ? "\"" : value instanceof Character ? "'" : "";
    return quote + value + quote;
  }

  private static String formatted(String format, Object value) {
    try {
      return String.format(Locale.ROOT, format.replaceAll("^\"|\"$", ""), value);
    } catch (IllegalFormatException unfitForThisValue) {
      return spelled(value);
    }
  }
}
