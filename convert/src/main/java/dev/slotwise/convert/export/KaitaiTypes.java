package dev.slotwise.convert.export;

import static java.util.Objects.requireNonNull;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.StoredBits;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What the types of one spec share: their names, the usual byte order, and helper types. */
final class KaitaiTypes {
  private final Identifiers scope =
      new Identifiers(Keywords.OF_KAITAI_TYPES, "_type", KaitaiTypes::withoutUnderscores);
  private final Map<QualifiedName, String> names;
  private final Endian usualOrder;
  private final Set<QualifiedName> seeking = new HashSet<>();
  private final Map<String, String> helperOfBody = new LinkedHashMap<>();

  KaitaiTypes(Catalogue catalogue) {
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

  Endian usualOrder() {
    return usualOrder;
  }

  /** Returns a built-in type, such as {@code u2} or {@code f4be}. */
  String primitive(char kind, StoredBits stored) {
    return kind
        + Integer.toString(stored.size())
        + (stored.size() == 1 || stored.order() == usualOrder ? "" : suffixOf(stored.order()));
  }

  /** Returns the keys of a field from which {@link KaitaiValues#number} gets some bits. */
  String keysOf(StoredBits stored) {
    return KaitaiValues.readsAsInteger(stored)
        ? Yaml.pair("type", primitive(stored.isWhole() && stored.signed() ? 's' : 'u', stored))
        : Yaml.pair("size", stored.size());
  }

  /** Notes a layout whose instances give a {@code pos}, which counts from the start of a stream. */
  void needsOwnStream(Layout layout) {
    seeking.add(layout.name());
  }

  boolean hasOwnStream(Layout layout) {
    return seeking.contains(layout.name());
  }

  /** Returns the name of a helper type with this body. */
  String helper(String wantedName, String body) {
    return helperOfBody.computeIfAbsent(body, unused -> scope.claim(wantedName));
  }

  String helpers() {
    return helperOfBody.entrySet().stream()
        .map(helper -> Yaml.block(helper.getValue(), helper.getKey()))
        .collect(Collectors.joining());
  }
}
