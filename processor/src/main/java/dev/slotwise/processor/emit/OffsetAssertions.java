package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.slotwise.processor.names.Binding;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Phrases;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** The two levels of assertion after the processor's own: for javac, and for class loading. */
final class OffsetAssertions {
  static final String RUN_TIME_CHECK = "checkNestedSizes";

  private final ClassScope scope;
  private final List<SlotRefs> slots;
  private final CodeBlock.Builder claims = CodeBlock.builder();
  private final Set<String> claimNames = new HashSet<>();

  OffsetAssertions(ClassScope scope, List<SlotRefs> slots) {
    this.scope = scope;
    this.slots = slots;
  }

  /** Chains neighbours, since one sum of thousands of terms would overflow javac's stack. */
  CodeBlock forCompiler() {
    claims.add(
        """
        // Each variable names a claim, and is read only if that claim is false. Reading an unassigned
        // variable is an error, so a false claim does not compile; a true one leaves no bytecode.
        """);
    Optional<SlotRefs> previous = Optional.empty();
    for (SlotRefs refs : slots) {
      Slot slot = refs.slot();
      if (slot.overlay()) {
        claim(slot.name() + "LiesInside", endOf(refs) + " > SIZE");
      } else if (previous.isPresent() && previous.get().slot().span().equals(slot.span())) {
        SlotRefs first = previous.get();
        claim(
            slot.name() + "SharesBytesWith" + capitalized(first),
            refs.constantName("OFFSET")
                + " != "
                + first.constantName("OFFSET")
                + " || "
                + refs.constantName("SIZE")
                + " != "
                + first.constantName("SIZE"));
      } else {
        follows(previous, slot.span().offset(), refs.constantName("OFFSET"), capitalized(refs));
        previous = Optional.of(refs);
      }
      claimElements(refs);
    }
    follows(previous, scope.layout().size(), "SIZE", "TheEnd");
    return claims.build();
  }

  private void follows(Optional<SlotRefs> previous, int offset, String constant, String next) {
    long between = offset - previous.map(refs -> refs.slot().span().end()).orElse(0L);
    if (previous.isEmpty()) {
      claim(
          "theStartIs" + (between == 0 ? "At" : between + "Before") + next,
          constant + " != " + between);
    } else if (between == 0) {
      claim(
          previous.get().slot().name() + "EndsAt" + next,
          endOf(previous.get()) + " != " + constant);
    } else {
      claim(
          previous.get().slot().name() + "Ends" + between + "Before" + next,
          endOf(previous.get()) + " + " + between + " != " + constant);
    }
  }

  private void claimElements(SlotRefs refs) {
    Slot slot = refs.slot();
    if (slot.isArray()) {
      claim(
          slot.name() + "IsFilledByItsElements",
          refs.constantName("COUNT")
              + " * "
              + refs.constantName("STRIDE")
              + " != "
              + refs.constantName("SIZE"));
    }
    slot.nested()
        .ifPresent(
            nested ->
                claim(
                    slot.name() + "FitsItsLayout",
                    CodeBlock.of(
                        "$L != $T.SIZE",
                        refs.constantName(refs.elementSizeSuffix()),
                        offsetsOf(nested.layout()))));
  }

  private void claim(String name, String isFalse) {
    claim(name, CodeBlock.of("$L", isFalse));
  }

  private void claim(String wanted, CodeBlock isFalse) {
    String name = wanted;
    while (!claimNames.add(name)) {
      name += "Too";
    }
    claims.add(
        "boolean $1L;\nif ($2L) {\n  throw new $3T($1L);\n}\n",
        name,
        isFalse,
        AssertionError.class);
  }

  /** Constants are inlined, so this asks each nested binding for its size through a method. */
  List<MethodSpec> forRunTime() {
    List<Layout> nested = scope.layout().nestedLayouts();
    if (nested.isEmpty()) {
      return List.of();
    }
    MethodSpec.Builder check =
        MethodSpec.methodBuilder(RUN_TIME_CHECK)
            .addJavadoc(
                "Keeps the reader from loading beside a nested binding from another release.\n")
            .addModifiers(Modifier.STATIC);
    nested.forEach(
        layout ->
            check.addStatement(
                "checkNestedSize($S, $L, $T.size())",
                layout.name().localName(),
                layout.size(),
                offsetsOf(layout)));
    return List.of(
        check.build(),
        MethodSpec.methodBuilder("checkNestedSize")
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
            .addParameter(String.class, "layout")
            .addParameter(int.class, "expected")
            .addParameter(int.class, "found")
            .addCode(
                """
                if (found != expected) {
                  throw new $1T(
                      "$2L was built for " + layout + " of " + expected + " bytes, but here it has " + found
                          + "; rebuild $2L against it");
                }
                """,
                IncompatibleClassChangeError.class,
                scope.title())
            .build());
  }

  private ClassName offsetsOf(Layout layout) {
    return scope.type(Binding.OFFSETS.of(layout.name()));
  }

  private static String endOf(SlotRefs refs) {
    return refs.constantName("OFFSET") + " + " + refs.constantName("SIZE");
  }

  private static String capitalized(SlotRefs refs) {
    return Phrases.capitalized(refs.slot().name());
  }
}
