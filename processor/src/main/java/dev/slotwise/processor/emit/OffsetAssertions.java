package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import dev.slotwise.processor.names.Binding;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotGroup;
import dev.slotwise.schema.text.Phrases;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/**
 * Checks the offsets twice more after the processor has: when {@code XOffsets} is compiled, and
 * when the reader is loaded.
 */
final class OffsetAssertions {
  private static final String EXPLANATION =
      """
      // The compiler checks these assertions. It reads the variable after the colon only if the
      // condition is false, and reading an unassigned variable is an error. They leave no bytecode.
      """;

  private static final String CHECK_NESTED_SIZE =
      """
      static void checkNestedSize(String layout, int expected, int found) {
        if (found != expected) {
          throw new IncompatibleClassChangeError("$1L was built for " + layout + " of " + expected \
      + " bytes, but here it has " + found + "; rebuild $1L against it");
        }
      }
      """;

  private final ClassScope scope;
  private final CodeBlock.Builder code = CodeBlock.builder().add(EXPLANATION);
  private final NameAllocator names = new NameAllocator();

  OffsetAssertions(ClassScope scope) {
    this.scope = scope;
  }

  /** Compares neighbours, since one sum of thousands of terms would overflow javac's stack. */
  CodeBlock forCompiler() {
    Optional<Slot> previous = Optional.empty();
    for (SlotGroup group : SlotGroup.of(scope.layout())) {
      Slot first = group.first();
      String name = Phrases.capitalized(first.name());
      follows(previous, group.span().offset(), constant(first, "OFFSET"), name);
      Slot last =
          group.slots().stream()
              .filter(slot -> slot.span().end() == group.span().end())
              .findFirst()
              .orElseThrow();
      group.slots().stream().skip(1).forEach(other -> sharesBytes(other, first, last));
      previous = Optional.of(last);
    }
    follows(previous, scope.layout().size(), "SIZE", "TheEnd");
    for (Slot overlay : scope.layout().overlays()) {
      add(overlay.name() + "LiesInside", CodeBlock.of("$L <= SIZE", endOf(overlay)));
    }
    scope.layout().slots().forEach(this::checkElements);
    return code.build();
  }

  /** Ties a bit field to the slot that starts its group, and to the one that ends it. */
  private void sharesBytes(Slot other, Slot first, Slot last) {
    String name = Phrases.capitalized(first.name());
    int later = other.span().offset() - first.span().offset();
    equal(
        other.name() + "Starts" + (later == 0 ? "With" : later + "After") + name,
        constant(other, "OFFSET"),
        constant(first, "OFFSET") + (later == 0 ? "" : " + " + later));
    if (other.span().equals(first.span())) {
      equal(other.name() + "EndsWith" + name, constant(other, "SIZE"), constant(first, "SIZE"));
    } else if (!other.equals(last)) {
      add(
          other.name() + "EndsWithin" + Phrases.capitalized(last.name()),
          CodeBlock.of("$L <= $L", endOf(other), endOf(last)));
    }
  }

  private void follows(Optional<Slot> previous, int offset, String constant, String next) {
    long gap = offset - previous.map(slot -> slot.span().end()).orElse(0L);
    String place = (gap == 0 ? "At" : gap + "Before") + next;
    if (previous.isEmpty()) {
      equal("theStartIs" + place, constant, Long.toString(gap));
    } else {
      equal(
          previous.get().name() + "Ends" + place,
          endOf(previous.get()) + (gap == 0 ? "" : " + " + gap),
          constant);
    }
  }

  private void checkElements(Slot slot) {
    if (slot.isPacked()) {
      equal(
          slot.name() + "IsFilledByItsElements",
          "((long) " + constant(slot, "COUNT") + " * " + constant(slot, "BITS") + " + 7) / 8",
          constant(slot, "SIZE"));
    } else if (slot.isArray()) {
      equal(
          slot.name() + "IsFilledByItsElements",
          constant(slot, "COUNT") + " * " + constant(slot, "STRIDE"),
          constant(slot, "SIZE"));
    }
    if (slot.nested().isPresent()) {
      equal(
          slot.name() + "FitsItsLayout",
          constant(slot, slot.isArray() ? "STRIDE" : "SIZE"),
          CodeBlock.of("$T.SIZE", offsetsOf(slot.layout())));
    }
  }

  private void equal(String name, String left, String right) {
    equal(name, left, CodeBlock.of("$L", right));
  }

  /** Avoids {@code ==}, since ecj warns wherever that compares equal constants. */
  private void equal(String name, String left, CodeBlock right) {
    add(name, CodeBlock.of("$1L >= $2L && $1L <= $2L", left, right));
  }

  private void add(String name, CodeBlock condition) {
    code.add("boolean $1L;\nassert $2L : $1L;\n", names.newName(name, new Object()), condition);
  }

  /** Returns the layouts whose sizes the reader relies on, but for those that lead back to it. */
  static List<Layout> checkedAtLoad(Layout layout) {
    if (!layout.hasParts()) {
      return layout.nestedLayouts();
    }
    Map<QualifiedName, Layout> held = new LinkedHashMap<>();
    layout.members().stream()
        .filter(member -> member.kind() == Kind.LAYOUT)
        .forEach(member -> held.putIfAbsent(member.layout().name(), member.layout()));
    return held.values().stream()
        .filter(
            other ->
                other.reachable(member -> true).stream()
                    .noneMatch(one -> one.name().equals(layout.name())))
        .toList();
  }

  /** Constants are inlined, so this asks each nested binding for its size through a method. */
  List<MethodSpec> forRunTime() {
    List<Layout> nested = checkedAtLoad(scope.layout());
    if (nested.isEmpty()) {
      return List.of();
    }
    MethodSpec.Builder check =
        MethodSpec.methodBuilder("checkNestedSizes")
            .addJavadoc("Keeps the reader from loading beside a nested binding of another size.\n")
            .addModifiers(Modifier.STATIC);
    for (Layout layout : nested) {
      check.addCode(
          "checkNestedSize($S, $L, $T.size());\n",
          layout.name().localName(),
          layout.size(),
          offsetsOf(layout));
    }
    MethodSpec.Builder one = scope.templates().method(CHECK_NESTED_SIZE, scope.title());
    return List.of(check.build(), one.addModifiers(Modifier.PRIVATE).build());
  }

  private ClassName offsetsOf(Layout layout) {
    return scope.type(Binding.OFFSETS.of(layout.name()));
  }

  private static String endOf(Slot slot) {
    return constant(slot, "OFFSET") + " + " + constant(slot, "SIZE");
  }

  private static String constant(Slot slot, String suffix) {
    return Binding.constantStem(slot) + "_" + suffix;
  }
}
