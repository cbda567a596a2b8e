package dev.slotwise.convert.export;

import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotGroup;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.StoredBits;
import dev.slotwise.schema.ValueType.BytesType;
import dev.slotwise.schema.text.Escapes;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The layouts and enums that one export holds, with the shortest names that tell them apart. */
final class Catalogue {
  static final String PROVENANCE = "Written by slotwise export from ";

  private final Layout root;
  private final List<Layout> layouts;
  private final boolean varies;
  private final boolean nestsFiles;
  private final Set<QualifiedName> held;
  private final Map<QualifiedName, Enumeration> enums = new LinkedHashMap<>();
  private final Map<String, Integer> namesakes = new HashMap<>();

  Catalogue(Layout root) {
    this.root = root;
    layouts = root.withAllNested();
    varies =
        layouts.stream()
            .anyMatch(layout -> layout.hasParts() || layout.bigEndianWhen().isPresent());
    nestsFiles = slots().anyMatch(slot -> slot.isPart() && slot.part().isFile());
    held =
        slots()
            .filter(slot -> slot.isStored() && slot.kind() == Kind.LAYOUT)
            .map(slot -> slot.layout().name())
            .collect(Collectors.toSet());
    slots()
        .flatMap(slot -> slot.constants().stream())
        .forEach(type -> enums.putIfAbsent(type.name(), type));
    typeNames().stream()
        .flatMap(name -> spellings(name).distinct())
        .forEach(spelling -> namesakes.merge(spelling, 1, Integer::sum));
  }

  /**
   * Returns where a number lies. A code is a Java long, so one of 64 bits is exported as signed.
   */
  static StoredBits bitsOf(Layout owner, Slot slot) {
    StoredBits bits = owner.bitsOf(slot);
    return slot.enumType().isPresent() && bits.width().fillsLong() ? bits.asSigned() : bits;
  }

  /**
   * Returns the slot that gives what is stored. Where that is not the value, its name ends in
   * {@code Raw}, so that nobody takes the one for the other.
   */
  static Slot storedForm(Slot slot) {
    return slot.kind() != Kind.ENUM && slot.storedName().isPresent() ? slot.asStored() : slot;
  }

  /** Returns all the bytes of a packed array as one slot, for a target that cannot unpack it. */
  static Slot packedBytes(Slot slot) {
    Span span = slot.span();
    return Slot.builder(slot.name() + "Bytes", span.offset(), span.size(), new BytesType())
        .overlay(slot.overlay())
        .build(slot.position());
  }

  /** Returns whether a slot's byte order is one that the file decides. */
  static boolean orderVaries(Layout owner, Slot slot) {
    return owner.order().isEmpty()
        && owner.bigEndianWhen().isPresent()
        && slot.isStored()
        && slot.takesLayoutOrder();
  }

  /** Returns whether the slots of a group share bytes that no one integer or array describes. */
  static boolean isTangled(Layout owner, SlotGroup group) {
    return group.slots().size() > 1 && !group.isUniform(owner);
  }

  Layout root() {
    return root;
  }

  /** Returns whether any layout has parts, givens or a byte order that the file decides. */
  boolean varies() {
    return varies;
  }

  /** Returns whether some part holds a file within the file. */
  boolean nestsFiles() {
    return nestsFiles;
  }

  /** Returns whether a slot or a part holds a layout. */
  boolean holds(Layout layout) {
    return held.contains(layout.name());
  }

  /** Returns each layout after those that it nests, as declarations need them. */
  List<Layout> innermostFirst() {
    return layouts;
  }

  /** Returns the root, then each layout in the order in which a reader meets it. */
  List<Layout> outermostFirst() {
    return root.reachable(member -> true);
  }

  List<Enumeration> enums() {
    return List.copyOf(enums.values());
  }

  /** Returns a sentence for each table of letters that some text uses. */
  List<String> letters() {
    return slots()
        .filter(slot -> slot.kind() == Kind.TEXT && slot.text().table().isPresent())
        .map(slot -> Meanings.lettersOf(slot.text()))
        .distinct()
        .toList();
  }

  Stream<Slot> slots() {
    return outermostFirst().stream().flatMap(layout -> layout.members().stream());
  }

  /** Returns the names of the layouts, outermost first, and then of the enums. */
  List<QualifiedName> typeNames() {
    return Stream.concat(outermostFirst().stream().map(Layout::name), enums.keySet().stream())
        .toList();
  }

  String titleOf(QualifiedName name) {
    return spellings(name)
        .filter(spelling -> namesakes.getOrDefault(spelling, 0) == 1)
        .findFirst()
        .orElse(name.toString());
  }

  /** Gives each type a name of its own, from its title. */
  Map<QualifiedName, String> nameTypes(UnaryOperator<String> claim) {
    Map<QualifiedName, String> names = new HashMap<>();
    typeNames().forEach(name -> names.put(name, claim.apply(titleOf(name))));
    return names;
  }

  /** Returns the line that says where an export came from. */
  String provenance() {
    return PROVENANCE + Escapes.printable(root().name().toString()) + ".";
  }

  private static Stream<String> spellings(QualifiedName name) {
    return Stream.of(name.simpleName(), name.localName(), name.toString());
  }
}
