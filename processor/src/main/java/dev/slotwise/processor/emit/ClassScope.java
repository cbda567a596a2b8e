package dev.slotwise.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.slotwise.processor.names.Binding;
import dev.slotwise.processor.names.JavaLayout;
import dev.slotwise.processor.names.JavaScope;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * One class being generated. It names types so that they resolve inside it, and collects its
 * private helpers: each is emitted once, and only if something asks for it.
 */
final class ClassScope {
  private final Layout layout;
  private final JavaScope java;
  private final Binding binding;
  private final Map<String, TypeName> vocabulary = new HashMap<>(JdkTypes.BY_NAME);
  private final Set<String> takenNames = new HashSet<>();
  private final Map<String, String> namesByKey = new HashMap<>();
  private final List<FieldSpec> constants = new ArrayList<>();
  private final List<MethodSpec> helpers = new ArrayList<>();
  private final List<TypeSpec> innerClasses = new ArrayList<>();

  ClassScope(JavaLayout source, Binding binding) {
    this.layout = source.layout();
    this.java = source.scope();
    this.binding = binding;
    vocabulary.put("layout", type(layout.name()));
    vocabulary.put("reader", own(Binding.READER));
    vocabulary.put("offsets", own(Binding.OFFSETS));
    vocabulary.put("self", self());
    takenNames.addAll(java.inheritedNames());
    java.otherMethods().forEach(method -> takenNames.add(method.signature().name()));
    layout.slots().forEach(slot -> takenNames.add(slot.name()));
  }

  Layout layout() {
    return layout;
  }

  JavaScope java() {
    return java;
  }

  Binding binding() {
    return binding;
  }

  /** Returns the layout's name as messages show it. */
  String title() {
    return layout.name().localName();
  }

  ClassName self() {
    return own(binding);
  }

  ClassName own(Binding kind) {
    return type(kind.of(layout.name()));
  }

  ClassName type(QualifiedName name) {
    List<String> path = name.simpleNames();
    // JavaPoet leaves a type of the same package unqualified, even if an inherited name shadows it.
    if (name.packageName().equals(layout.name().packageName())
        && java.inheritedNames().contains(path.get(0))) {
      return ClassName.get("", name.toString());
    }
    return ClassName.get(
        name.packageName(), path.get(0), path.subList(1, path.size()).toArray(String[]::new));
  }

  /** Fills a template that names the JDK's types, or layout, reader, offsets and self. */
  CodeBlock code(String template) {
    return CodeBlock.builder().addNamed(template, vocabulary).build();
  }

  /** Fills a template that also has placeholders of its own. */
  CodeBlock code(String template, Map<String, ?> arguments) {
    Map<String, Object> all = new HashMap<>(vocabulary);
    all.putAll(arguments);
    return CodeBlock.builder().addNamed(template, all).build();
  }

  /** Returns a name that no method or constant of the user's has; the same one for the same key. */
  String nameFor(String key, String wanted) {
    return namesByKey.computeIfAbsent(
        key,
        unused -> {
          String name = wanted;
          for (int n = 2; !takenNames.add(name); n++) {
            name = wanted + n;
          }
          return name;
        });
  }

  /** Returns the name of a private method, which {@code definition} fills in on first use. */
  String helper(String name, Consumer<MethodSpec.Builder> definition) {
    return helper(name, name, definition);
  }

  String helper(String key, String wanted, Consumer<MethodSpec.Builder> definition) {
    return once(
        key,
        wanted,
        name -> {
          MethodSpec.Builder method = MethodSpec.methodBuilder(name).addModifiers(Modifier.PRIVATE);
          definition.accept(method);
          helpers.add(method.build());
        });
  }

  /** Returns the name of a private constant. */
  String constant(String key, String wanted, TypeName type, Supplier<CodeBlock> value) {
    return once(
        key,
        wanted,
        name ->
            constants.add(
                FieldSpec.builder(type, name, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                    .initializer(value.get())
                    .build()));
  }

  /** Returns the name of a private static class. */
  ClassName innerClass(String wanted, Consumer<TypeSpec.Builder> definition) {
    return self()
        .nestedClass(
            once(
                wanted,
                wanted,
                name -> {
                  TypeSpec.Builder type =
                      TypeSpec.classBuilder(name)
                          .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL);
                  definition.accept(type);
                  innerClasses.add(type.build());
                }));
  }

  private String once(String key, String wanted, Consumer<String> define) {
    boolean defined = namesByKey.containsKey(key);
    String name = nameFor(key, wanted);
    if (!defined) {
      define.accept(name);
    }
    return name;
  }

  /** Marks a method that passes or returns null, for which {@code java.base} has no annotation. */
  static AnnotationSpec usesNull() {
    return suppressing(Stream.of("NullAway"));
  }

  /** Without "all", ecj warns of each name that it does not know or does not need. */
  private static AnnotationSpec suppressing(Stream<String> lints) {
    CodeBlock names =
        Stream.concat(Stream.of("all"), lints)
            .map(lint -> CodeBlock.of("$S", lint))
            .collect(CodeBlock.joining(", "));
    return AnnotationSpec.builder(SuppressWarnings.class).addMember("value", "{$L}", names).build();
  }

  /** Starts the class, with its layout's visibility. */
  TypeSpec.Builder start() {
    TypeSpec.Builder type = TypeSpec.classBuilder(binding.of(layout.name()).simpleName());
    if (java.isPublic()) {
      type.addModifiers(Modifier.PUBLIC);
    }
    return type;
  }

  /** Finishes a reader or writer, with the helpers that its methods have asked for. */
  TypeSpec finish(TypeSpec.Builder type) {
    if (!java.lints().isEmpty()) {
      type.addAnnotation(suppressing(java.lints().stream().sorted()));
    }
    return type.alwaysQualify(java.inheritedNames().toArray(String[]::new))
        .addFields(constants)
        .addMethods(helpers)
        .addTypes(innerClasses)
        .build();
  }
}
