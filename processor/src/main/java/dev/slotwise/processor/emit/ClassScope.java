package dev.slotwise.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.slotwise.processor.names.Binding;
import dev.slotwise.processor.names.JavaLayout;
import dev.slotwise.processor.names.JavaScope;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** One class being generated. It names types so that they resolve inside it, and adds helpers. */
final class ClassScope {
  private final Layout layout;
  private final JavaScope java;
  private final Binding binding;
  private final Helpers helpers;
  private final Map<Binding, ClassName> ownTypes = new EnumMap<>(Binding.class);
  private final Templates templates;
  private final boolean hasParts;

  /** Made on first use, since a stand-in has expressions that cannot be read. */
  private Optional<EndMemory> endMemory = Optional.empty();

  ClassScope(JavaLayout source, Binding binding, Helpers helpers) {
    this.layout = source.layout();
    this.java = source.scope();
    this.binding = binding;
    this.hasParts = layout.hasParts();
    this.helpers = helpers;
    this.templates =
        new Templates(
            Map.of(
                "Self",
                self(),
                "Views",
                listOfViews(self()),
                "OptionalString",
                JdkTypes.OPTIONAL_STRING,
                "Visits",
                JdkTypes.VISITS,
                "Changes",
                JdkTypes.CHANGES,
                "Reader",
                own(Binding.READER),
                "Offsets",
                own(Binding.OFFSETS)));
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

  boolean isWriter() {
    return binding == Binding.WRITER;
  }

  boolean hasParts() {
    return hasParts;
  }

  EndMemory endMemory() {
    endMemory = endMemory.or(() -> Optional.of(new EndMemory(layout)));
    return endMemory.orElseThrow();
  }

  Templates templates() {
    return templates;
  }

  /** Returns the layout's name as messages show it. */
  String title() {
    return layout.name().localName();
  }

  ClassName self() {
    return own(binding);
  }

  ClassName own(Binding kind) {
    return ownTypes.computeIfAbsent(kind, unused -> type(kind.of(layout.name())));
  }

  /** A reader's list has a wildcard, so that the writer can override it with a list of writers. */
  TypeName listOfViews(TypeName view) {
    return JdkTypes.generic(List.class, isWriter() ? view : WildcardTypeName.subtypeOf(view));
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

  /** Fills a template, which may name the JDK's types, and Self, Views, Reader and Offsets. */
  CodeBlock code(String template, Object... arguments) {
    return templates.code(template, arguments);
  }

  /** Returns the name of the helper method that a template holds. */
  String helper(String template, Object... arguments) {
    int end = template.indexOf('(');
    String name = template.substring(template.lastIndexOf(' ', end) + 1, end);
    return helperNamed(name, name, () -> templates.method(template, arguments));
  }

  /** Returns the name of a helper method that has variants, each with a key of its own. */
  String helperNamed(String key, String wanted, Supplier<MethodSpec.Builder> definition) {
    return helpers.nameOf(
        key,
        wanted,
        binding,
        name -> {
          MethodSpec draft = definition.get().build();
          // JavaPoet forgets the return type of a method that is renamed.
          MethodSpec.Builder method = draft.toBuilder().setName(name).returns(draft.returnType());
          return (type, shared) -> type.addMethod(method.addModifiers(access(shared)).build());
        });
  }

  /** Returns the name of a constant, which {@code definition} gives its value. */
  String constant(String key, String wanted, TypeName of, Consumer<FieldSpec.Builder> definition) {
    return helpers.nameOf(
        key,
        wanted,
        binding,
        name -> {
          FieldSpec.Builder field = FieldSpec.builder(of, name, Modifier.STATIC, Modifier.FINAL);
          definition.accept(field);
          return (type, shared) -> type.addField(field.addModifiers(access(shared)).build());
        });
  }

  /**
   * Returns the name of a constant that is null. A literal null would need an annotation for
   * NullAway, which {@code java.base} lacks, or a suppression, which ecj warns of.
   */
  String nullConstant(String wanted, TypeName of, CodeBlock arrayOfOne) {
    return constant(
        "null " + of,
        wanted,
        of,
        field -> field.initializer("/* null, but not to NullAway */ (new $L)[0]", arrayOfOne));
  }

  /** Returns the name of a static member class. */
  String innerClass(String wanted, Function<String, TypeSpec.Builder> definition) {
    return classOfView(wanted, name -> definition.apply(name).addModifiers(Modifier.STATIC));
  }

  /** Returns the name of a member class whose instances each belong to a view. */
  String classOfView(String wanted, Function<String, TypeSpec.Builder> definition) {
    return helpers.nameOf(
        wanted,
        wanted,
        binding,
        name -> {
          TypeSpec.Builder inner = definition.apply(name);
          return (type, shared) -> type.addType(inner.addModifiers(access(shared)).build());
        });
  }

  private static Modifier[] access(boolean shared) {
    return shared ? new Modifier[0] : new Modifier[] {Modifier.PRIVATE};
  }

  /** Returns the warnings that the user's deprecated or serializable types would set off. */
  List<String> suppressedLints() {
    // Without "all", ecj would warn of each name that it does not know, or that is not needed.
    return java.lints().isEmpty()
        ? List.of()
        : Stream.concat(Stream.of("all"), java.lints().stream().sorted()).toList();
  }

  static void suppress(List<String> lints, TypeSpec.Builder type) {
    if (!lints.isEmpty()) {
      AnnotationSpec.Builder suppression = AnnotationSpec.builder(SuppressWarnings.class);
      lints.forEach(lint -> suppression.addMember("value", "$S", lint));
      type.addAnnotation(suppression.build());
    }
  }

  /** Starts the class, with its layout's visibility. */
  TypeSpec.Builder start() {
    TypeSpec.Builder type = TypeSpec.classBuilder(binding.of(layout.name()).simpleName());
    if (java.isPublic()) {
      type.addModifiers(Modifier.PUBLIC);
    }
    return binding == Binding.OFFSETS
        ? type
        : type.alwaysQualify(java.inheritedNames().toArray(String[]::new));
  }
}
