package dev.slotwise.processor.parse;

import dev.slotwise.processor.names.JavaLayout;
import dev.slotwise.processor.names.JavaScope;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.rules.Annotation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Parses layouts during one round. */
public final class Parser {
  private final Toolchain toolchain;
  private final Sources sources;

  public Parser(ProcessingEnvironment environment, Sources sources) {
    this.toolchain = Toolchain.forRound(environment);
    this.sources = sources;
  }

  /** Returns the layouts that appear in a round, by name, whatever the order of the files. */
  public static List<QualifiedName> layoutsIn(
      RoundEnvironment round, Set<? extends TypeElement> annotations) {
    return annotations.stream()
        .filter(type -> type.getQualifiedName().contentEquals(Annotation.LAYOUT.qualifiedName()))
        .flatMap(type -> ElementFilter.typesIn(round.getElementsAnnotatedWith(type)).stream())
        .map(TypeNames::of)
        .sorted(Comparator.comparing(QualifiedName::toString))
        .toList();
  }

  public TypeElement elementOf(QualifiedName layout) {
    return toolchain.find(layout).orElseThrow();
  }

  /**
   * Returns a layout and all that it leads to, each after those that it refines or holds in a slot.
   * Parts and givens may lead in a circle, and so have no say in the order. It keeps its own stack,
   * so that a chain far past the limit on nesting gets that error, and no overflow.
   *
   * @throws UnresolvedException if a super-interface does not exist yet
   */
  public List<TypeElement> dependenciesFirst(QualifiedName root, Set<QualifiedName> done) {
    record Visit(TypeElement type, Iterator<TypeElement> needs) {}
    List<TypeElement> ordered = new ArrayList<>();
    Set<QualifiedName> met = new HashSet<>();
    Deque<Visit> stack = new ArrayDeque<>();
    Deque<TypeElement> linked = new ArrayDeque<>(List.of(elementOf(root)));
    Consumer<TypeElement> enter =
        type -> {
          if (!done.contains(TypeNames.of(type)) && met.add(TypeNames.of(type))) {
            Hierarchy hierarchy = new Hierarchy(toolchain.environment().getTypeUtils(), type);
            List<Method> methods = hierarchy.methods();
            linked.addAll(layoutsHeldBy(methods, false).toList());
            stack.push(
                new Visit(
                    type,
                    Stream.concat(hierarchy.parents().stream(), layoutsHeldBy(methods, true))
                        .iterator()));
          }
        };
    while (!stack.isEmpty() || !linked.isEmpty()) {
      if (stack.isEmpty()) {
        enter.accept(linked.remove());
      } else if (stack.element().needs().hasNext()) {
        enter.accept(stack.element().needs().next());
      } else {
        ordered.add(stack.pop().type());
      }
    }
    return ordered;
  }

  /**
   * Parses one layout.
   *
   * @param parsed the layouts parsed so far; one that this needs and that is missing is in a cycle
   * @throws UnresolvedException if it names a type, constant or annotation that does not exist yet
   */
  public ParsedLayout parse(TypeElement type, Map<QualifiedName, Layout> parsed) {
    ParsedLayout result =
        new LayoutParser(toolchain, type, parsed, sources.contains(TypeNames.of(type))).parse();
    Stream.concat(
            new Hierarchy(toolchain.environment().getTypeUtils(), type).interfaces().stream(),
            valueTypesOf(result.layout()))
        .forEach(new UnresolvedAnnotations(toolchain, sources)::requireNoneIn);
    return result;
  }

  /** Returns the enums and records that a layout's slots hold. */
  private Stream<TypeElement> valueTypesOf(Layout layout) {
    Set<QualifiedName> names = new LinkedHashSet<>();
    for (Slot slot : layout.members()) {
      slot.constants().ifPresent(enumeration -> names.add(enumeration.name()));
      slot.valueRecord().ifPresent(wrapper -> names.add(wrapper.name()));
    }
    return names.stream().flatMap(name -> toolchain.find(name).stream());
  }

  /**
   * Returns the name and visibility of a layout that cannot be parsed, which is enough for stubs.
   */
  public JavaLayout outlineOf(QualifiedName name) {
    JavaScope scope =
        new JavaScope(
            Scopes.isPublic(elementOf(name)),
            Scopes.inPackageOf(elementOf(name), toolchain),
            Set.of(),
            List.of(),
            Set.of(),
            Set.of());
    return new JavaLayout(Layout.builder(name, 1).partial(true).build(), scope);
  }

  /** Returns the layouts that the slots hold, or else those that the other members do. */
  private static Stream<TypeElement> layoutsHeldBy(List<Method> methods, boolean inSlots) {
    return methods.stream()
        .filter(
            method ->
                method.base().filter(base -> base.has(Annotation.SLOT) == inSlots).isPresent())
        .map(method -> method.effective().type().getReturnType())
        .flatMap(
            type ->
                TypeNames.declaration((inSlots ? Returned.of(type) : Returned.ofPart(type)).type())
                    .stream())
        .filter(returned -> AnnotationUse.isOn(returned, Annotation.LAYOUT))
        .distinct();
  }
}
