package dev.slotwise.convert.export;

import static java.util.Objects.requireNonNull;

import dev.slotwise.convert.export.Notes.Topic;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.StoredBits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** What the types of one spec share: their names, the usual byte order, and helper types. */
final class KaitaiTypes {
  private final Identifiers scope =
      new Identifiers(Keywords.OF_KAITAI_TYPES, "_type", KaitaiTypes::withoutUnderscores);
  private final Map<QualifiedName, String> names;
  private final Endian usualOrder;
  private final Set<QualifiedName> seeking = new HashSet<>();
  private final Map<Keys, String> helperOfBody = new LinkedHashMap<>();

  private final List<Keys> ownHelpers = new ArrayList<>();
  private final Map<QualifiedName, Identifiers> memberScopes = new HashMap<>();
  private final Map<Topic, String> ids = new HashMap<>();
  private final Map<QualifiedName, String> bodies = new HashMap<>();
  private final Catalogue catalogue;
  private final Notes notes;

  KaitaiTypes(Catalogue catalogue, Notes notes) {
    this.catalogue = catalogue;
    this.notes = notes;
    for (Layout layout : catalogue.innermostFirst()) {
      Identifiers members = memberScope();
      memberScopes.put(layout.name(), members);
      members
          .claimSlots(layout)
          .forEach((name, id) -> ids.put(new Topic(layout.name(), name, Aspect.VALUE), id));
    }
    names = catalogue.nameTypes(title -> scope.claim(Identifiers.snake(title)));
    usualOrder =
        catalogue.outermostFirst().stream()
            .flatMap(layout -> layout.order().stream())
            .findFirst()
            .orElse(Endian.LITTLE_ENDIAN);
  }

  /** In targets that use camel case, {@code a_1} and {@code a1} are one name. */
  static String withoutUnderscores(String name) {
    return name.replace("_", "");
  }

  static String suffixOf(Endian order) {
    return order == Endian.BIG_ENDIAN ? "be" : "le";
  }

  String nameOf(QualifiedName name) {
    return requireNonNull(names.get(name));
  }

  static Identifiers memberScope() {
    return new Identifiers(Keywords.OF_KAITAI, "_field", KaitaiTypes::withoutUnderscores);
  }

  /** Returns the ids of an enum's constants, by their names. */
  static Map<String, String> constantsOf(Enumeration enumeration) {
    Identifiers scope =
        new Identifiers(Keywords.OF_KAITAI, "_value", KaitaiTypes::withoutUnderscores);
    Map<String, String> ids = new HashMap<>();
    enumeration
        .constants()
        .forEach(
            constant -> ids.put(constant.name(), scope.claim(Identifiers.snake(constant.name()))));
    return ids;
  }

  Catalogue catalogue() {
    return catalogue;
  }

  Notes notes() {
    return notes;
  }

  /** Starts a type with the names of a layout. In a fixed export, one that seeks gets a stream. */
  KaitaiType open(Layout layout) {
    boolean startsStream = !catalogue.varies() || !catalogue.holds(layout);
    return new KaitaiType(this, requireNonNull(memberScopes.get(layout.name())), startsStream);
  }

  String idOf(Topic topic) {
    return ids.computeIfAbsent(
        topic,
        unused ->
            requireNonNull(memberScopes.get(topic.layout()))
                .claim(Identifiers.snake(topic.spelling())));
  }

  String idOf(Layout layout, Slot slot) {
    return idOf(Topic.of(layout, slot, Aspect.VALUE));
  }

  boolean isWrapped(Layout layout) {
    return notes.isWanted(Topic.of(layout, Aspect.WRAPPER));
  }

  /**
   * Returns the type that has a layout's members: its own, or the body of that if it is wrapped.
   */
  String bodyOf(Layout layout) {
    return isWrapped(layout)
        ? bodies.computeIfAbsent(layout.name(), name -> claim(nameOf(name) + "_body"))
        : nameOf(layout.name());
  }

  /** Returns what a layout's type takes as params, before its givens, to know where it lies. */
  List<Aspect> contextOf(Layout layout) {
    return Stream.of(Aspect.ORIGIN, Aspect.FILE_START, Aspect.FILE_END)
        .filter(aspect -> notes.isWanted(Topic.of(layout, aspect)))
        .toList();
  }

  String claim(String wantedName) {
    return scope.claim(wantedName);
  }

  /** Returns a use of a type that takes no bytes, and keeps a number as {@code value}. */
  String keeping(String number) {
    return helper("kept", KaitaiKeys.params(KaitaiKeys.param("value", "s8"))) + "(" + number + ")";
  }

  Endian usualOrder() {
    return usualOrder;
  }

  /** Returns a built-in type, such as {@code u2} or {@code f4be}. */
  String primitive(char kind, StoredBits stored) {
    return kind
        + Integer.toString(stored.size())
        + (stored.size() == 1 || stored.order() == usualOrder ? "" : suffixOf(stored.order()));
  }

  /** Returns one for a slot. Where the file decides, the order of the type is not the usual one. */
  String primitive(char kind, StoredBits stored, Layout owner, Slot slot) {
    if (owner.bigEndianWhen().isEmpty()) {
      return primitive(kind, stored);
    }
    boolean isStated = stored.size() > 1 && !slot.takesLayoutOrder();
    return kind + Integer.toString(stored.size()) + (isStated ? suffixOf(stored.order()) : "");
  }

  /** Returns the keys of a field from which {@link KaitaiValues#number} gets some bits. */
  static Keys keysOf(StoredBits stored, BiFunction<Character, StoredBits, String> primitive) {
    return KaitaiValues.readsAsInteger(stored)
        ? Keys.of("type", primitive.apply(stored.isWhole() && stored.signed() ? 's' : 'u', stored))
        : Keys.of("size", stored.size());
  }

  /** Notes a layout whose instances give a {@code pos}, which counts from the start of a stream. */
  void needsOwnStream(Layout layout) {
    seeking.add(layout.name());
  }

  boolean hasOwnStream(Layout layout) {
    return seeking.contains(layout.name());
  }

  /** Returns the name of a helper type with this body. */
  String helper(String wantedName, Keys body) {
    return helperOfBody.computeIfAbsent(body, unused -> scope.claim(wantedName));
  }

  /** Adds a helper type that nothing else shares, so that its {@code _parent} has one type. */
  void declare(String name, Keys body) {
    ownHelpers.add(Keys.of(name, body));
  }

  Keys helpers() {
    List<Keys> all = new ArrayList<>(ownHelpers);
    helperOfBody.forEach((body, name) -> all.add(Keys.of(name, body)));
    return Keys.joined(all);
  }
}
