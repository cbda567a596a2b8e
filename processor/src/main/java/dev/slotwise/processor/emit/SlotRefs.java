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
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.PartTerms;
import dev.slotwise.schema.text.Escapes;
import dev.slotwise.schema.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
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

  /** The byte order of its layout, in code that runs once {@code bigEndianWhen} has decided it. */
  private final Optional<Endian> decided;

  private final boolean inThisHead;

  SlotRefs(ClassScope scope, Slot slot) {
    this(scope, scope.layout(), slot);
  }

  /** Refers to a slot of any layout, such as a nested one that an expression reads. */
  SlotRefs(ClassScope scope, Layout owner, Slot slot) {
    this(scope, owner, slot, Optional.empty(), !slot.isPart());
  }

  private SlotRefs(
      ClassScope scope, Layout owner, Slot slot, Optional<Endian> decided, boolean inThisHead) {
    this.decided = decided;
    this.inThisHead = inThisHead;
    this.scope = scope;
    this.owner = owner;
    this.slot = slot;
    this.stem = Binding.constantStem(slot);
    NameAllocator names = new NameAllocator();
    for (Dimension dimension : slot.dimensions()) {
      // An index whose name starts with a capital letter could hide a class or a constant.
      boolean hides =
          RESERVED.contains(dimension.name())
              || (scope.hasParts() && FileViews.PLACE.contains(dimension.name()))
              || hidesNestedPackage(dimension.name())
              || Character.isUpperCase(dimension.name().codePointAt(0));
      String name = hides ? "index" + Phrases.capitalized(dimension.name()) : dimension.name();
      indexes.add(names.newName(name, indexes.size()));
    }
    if (slot.isList()) {
      indexes.add("index");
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
    return slot.order().or(() -> decided).orElseGet(() -> owner.orderOf(slot));
  }

  /** Returns whether the file decides in which order the slot is read. */
  boolean orderVaries() {
    return owner.bigEndianWhen().isPresent() && slot.takesLayoutOrder();
  }

  /** Returns an expression, with a branch for each byte order if the file decides that. */
  CodeBlock inOrder(Function<SlotRefs, CodeBlock> expression) {
    return inOrder(() -> TermCode.isBigEndian(scope), expression);
  }

  CodeBlock inOrder(Supplier<CodeBlock> isBigEndian, Function<SlotRefs, CodeBlock> expression) {
    return branching("$L ? $L : $L", isBigEndian, expression);
  }

  CodeBlock statementsInOrder(Function<SlotRefs, CodeBlock> statements) {
    return branching(
        "if ($L) {\n$>$L$<} else {\n$>$L$<}\n", () -> TermCode.isBigEndian(scope), statements);
  }

  private CodeBlock branching(
      String format, Supplier<CodeBlock> isBigEndian, Function<SlotRefs, CodeBlock> code) {
    if (!orderVaries()) {
      return code.apply(this);
    }
    CodeBlock big = code.apply(decidedAs(Endian.BIG_ENDIAN));
    CodeBlock little = code.apply(decidedAs(Endian.LITTLE_ENDIAN));
    return big.equals(little) ? big : CodeBlock.of(format, isBigEndian.get(), big, little);
  }

  private SlotRefs decidedAs(Endian order) {
    return new SlotRefs(scope, owner, slot, Optional.of(order), inThisHead);
  }

  /** Returns the same slot for code that may find it anywhere in the storage. */
  SlotRefs anywhere() {
    return new SlotRefs(scope, owner, slot, decided, false);
  }

  /** Returns whether it is known to lie in the head of the layout that is being generated. */
  boolean isInThisHead() {
    return inThisHead;
  }

  PartTerms partTerms() {
    return new PartTerms(owner, slot);
  }

  /** Returns whether its values have a constant size, unlike text, raw bytes and layouts. */
  boolean holdsNumbers() {
    return slot.kind().hasByteOrder();
  }

  /** Returns whether it is a text whose bytes are just those that it has now. */
  boolean isTextOfFoundLength() {
    return slot.isPart()
        && slot.kind() == Kind.TEXT
        && (slot.isList() ? slot.part().each() : slot.part().size()).isEmpty();
  }

  /** Returns a binding of the layout that it holds. */
  ClassName held(Binding binding) {
    return scope.type(binding.of(slot.layout().name()));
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
    return slot.isArray() || slot.isList() ? "STRIDE" : "SIZE";
  }

  /** Returns the bytes of one value, which for some parts are in the variable {@code size}. */
  CodeBlock elementSize() {
    return slot.isPart() && !holdsNumbers() ? CodeBlock.of("size") : constant(elementSizeSuffix());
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
    return slot.isPart() ? new PartPlace(this).at() : at(indexes);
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
        named(verb),
        () -> MethodSpec.methodBuilder(verb).returns(returned).addCode(body.get()));
  }

  String named(String verb) {
    return verb + Phrases.capitalized(slot.name());
  }

  ClassName offsets() {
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
        Signature.indexed(slot.name(), slot.dimensions().size()));
  }

  CodeBlock indexDocs() {
    if (slot.isList()) {
      return CodeBlock.of("@param index the number of the element, from 0\n");
    }
    CodeBlock.Builder docs = CodeBlock.builder();
    for (int i = 0; i < indexes.size(); i++) {
      docs.add("@param $L from 0 to $L\n", indexes.get(i), slot.dimensions().get(i).count() - 1);
    }
    return docs.build();
  }
}
