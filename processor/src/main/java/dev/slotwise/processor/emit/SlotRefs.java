package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import dev.slotwise.processor.names.Binding;
import dev.slotwise.processor.names.Signature;
import dev.slotwise.processor.names.SlotMethod;
import dev.slotwise.schema.Dimension;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Escapes;
import dev.slotwise.schema.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javax.lang.model.element.Modifier;

/** How generated code refers to one slot: its constants, its indexes and its place. */
final class SlotRefs {
  /** The fields and locals of an accessor, and the root of the JDK's packages. */
  private static final Set<String> RESERVED =
      Set.of("array", "buffer", "offset", "at", "value", "component", "java");

  private static final String CHECK_PRESENT =
      """
      static void checkPresent(boolean present, String slot, String condition) {
        if (!present) {
          throw new IllegalStateException(slot + " is absent; it is there only when " + condition);
        }
      }
      """;

  private final ClassScope scope;
  private final Layout owner;
  private final Slot slot;
  private final String stem;
  private final List<String> indexes = new ArrayList<>();

  SlotRefs(ClassScope scope, Slot slot) {
    this(scope, scope.layout(), slot);
  }

  /** Refers to a slot of any layout, such as a nested one that an expression reads. */
  SlotRefs(ClassScope scope, Layout owner, Slot slot) {
    this.scope = scope;
    this.owner = owner;
    this.slot = slot;
    this.stem = Binding.constantStem(slot);
    NameAllocator names = new NameAllocator();
    for (Dimension dimension : slot.dimensions()) {
      // An index whose name starts with a capital letter could hide a class or a constant.
      boolean hides =
          RESERVED.contains(dimension.name())
              || hidesNestedPackage(dimension.name())
              || Character.isUpperCase(dimension.name().codePointAt(0));
      String name = hides ? "index" + Phrases.capitalized(dimension.name()) : dimension.name();
      indexes.add(names.newName(name, indexes.size()));
    }
  }

  /** Where two nested bindings share a simple name, the code names the package of one. */
  private boolean hidesNestedPackage(String index) {
    return slot.nested()
        .filter(nested -> nested.layout().name().toString().startsWith(index + "."))
        .isPresent();
  }

  ClassScope scope() {
    return scope;
  }

  Layout owner() {
    return owner;
  }

  Endian order() {
    return owner.orderOf(slot);
  }

  Slot slot() {
    return slot;
  }

  /** Returns the slot as messages name it. */
  String title() {
    return owner.name().localName() + "." + slot.name();
  }

  String constantName(String suffix) {
    return stem + "_" + suffix;
  }

  CodeBlock constant(String suffix) {
    return CodeBlock.of("$T.$L", offsets(), constantName(suffix));
  }

  String elementSizeSuffix() {
    return slot.isArray() ? "STRIDE" : "SIZE";
  }

  CodeBlock elementSize() {
    return constant(elementSizeSuffix());
  }

  String countSuffix(int dimension) {
    return indexes.size() == 1 ? "COUNT" : "COUNT_" + dimension;
  }

  /** Returns whether the mask, and the arithmetic on it, needs a {@code long}. */
  boolean hasLongMask() {
    return slot.elementSize() == 3
        || slot.elementSize() > Integer.BYTES
        || slot.mask().orElse(0) > Integer.MAX_VALUE;
  }

  List<String> indexes() {
    return indexes;
  }

  String offsetMethod() {
    return slot.name() + (slot.isPacked() ? "FirstBit" : "Offset");
  }

  /** Returns where the value, or the element at the accessor's indexes, lies within the layout. */
  CodeBlock at() {
    return at(indexes);
  }

  /** Returns where an element lies, which for a packed one is counted in bits. */
  CodeBlock at(List<String> arguments) {
    return slot.isArray()
        ? CodeBlock.of("$T.$L($L)", offsets(), offsetMethod(), String.join(", ", arguments))
        : constant("OFFSET");
  }

  /** Returns a statement that keeps a place in the variable {@code at}. */
  CodeBlock declareAt(CodeBlock place) {
    return CodeBlock.of("$L at = $L;\n", slot.isPacked() ? "long" : "int", place);
  }

  /** Returns the call of {@code hasName()}, if the slot has a condition. */
  Optional<CodeBlock> presence() {
    return slot.traits()
        .when()
        .map(when -> CodeBlock.of("$L()", SlotMethod.PRESENCE.nameFor(slot)));
  }

  /**
   * Returns any statement that throws if the slot is absent. {@code view} is empty, or ends in a
   * dot.
   */
  CodeBlock checkPresence(CodeBlock view) {
    return presence()
        .map(
            test ->
                checkPresence(CodeBlock.of("$L$L", view, test), slot.traits().when().orElseThrow()))
        .orElse(CodeBlock.of(""));
  }

  CodeBlock checkPresence(CodeBlock test, String condition) {
    return CodeBlock.of(
        "$L($L, $S, $S);\n",
        scope.helper(CHECK_PRESENT),
        test,
        title(),
        Escapes.printable(condition));
  }

  /** Returns the name of a helper method without parameters that serves this slot alone. */
  String helper(String verb, TypeName returned, Supplier<CodeBlock> body) {
    return scope.helperNamed(
        verb + " " + title(),
        verb + Phrases.capitalized(slot.name()),
        () -> MethodSpec.methodBuilder(verb).returns(returned).addCode(body.get()));
  }

  private ClassName offsets() {
    return scope.type(Binding.OFFSETS.of(owner.name()));
  }

  /** Starts a public method that takes the slot's indexes. */
  MethodSpec.Builder accessor(String name) {
    MethodSpec.Builder method = MethodSpec.methodBuilder(name).addModifiers(Modifier.PUBLIC);
    indexes.forEach(index -> method.addParameter(int.class, index));
    return method;
  }

  /** Returns a call of the getter. An unqualified {@code yield()} would be a statement. */
  CodeBlock callGetter(CodeBlock arguments) {
    return CodeBlock.of(
        "$L$L($L)", slot.name().equals("yield") ? "this." : "", slot.name(), arguments);
  }

  /** Returns a Javadoc link to the user's method, which holds the user's words. */
  CodeBlock link() {
    return CodeBlock.of(
        "{@link $T#$L}",
        scope.type(scope.layout().name()),
        Signature.indexed(slot.name(), indexes.size()));
  }

  CodeBlock indexDocs() {
    CodeBlock.Builder docs = CodeBlock.builder();
    for (int i = 0; i < indexes.size(); i++) {
      docs.add("@param $L from 0 to $L\n", indexes.get(i), slot.dimensions().get(i).count() - 1);
    }
    return docs.build();
  }
}
