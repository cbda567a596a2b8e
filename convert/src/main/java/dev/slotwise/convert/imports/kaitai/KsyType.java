package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.SourceLine;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A type of a spec, or the spec itself. */
final class KsyType {
  private static final Set<String> KEYS =
      Set.of("meta", "doc", "doc-ref", "to-string", "params", "seq", "types", "instances", "enums");

  /** How the file decides the byte order. Each case is named {@code le} or {@code be}. */
  record OrderSwitch(Formula on, List<Case> cases) {
    static OrderSwitch of(Yaml order) {
      order.need("cases").pairs().forEach(entry -> orderOf(entry.value()));
      return new OrderSwitch(Formula.of(order.need("switch-on")), Case.allOf(order.need("cases")));
    }
  }

  final String id;
  final SourceLine line;
  final Optional<KsyType> outer;
  final Optional<OrderSwitch> orderSwitch;
  final List<Field> params = new ArrayList<>();
  final List<Field> seq = new ArrayList<>();
  final List<Field> instances = new ArrayList<>();
  final Map<String, KsyType> types = new LinkedHashMap<>();
  final Map<String, KsyEnum> enums = new LinkedHashMap<>();

  /** What the spec says about it, as plain text. */
  final String doc;

  private final Yaml node;
  private final Map<String, KsyType> specs;
  private final Map<String, Field> fields = new LinkedHashMap<>();

  /** Takes all the {@code specs} by their ids, some of which may be loaded later. */
  KsyType(
      String id, SourceLine line, Yaml node, Optional<KsyType> outer, Map<String, KsyType> specs) {
    this.id = id;
    this.line = line;
    this.node = node;
    this.outer = outer;
    this.specs = specs;
    node.allowOnly(KEYS);
    ownMeta("endian").filter(order -> order.shape() != Yaml.Shape.MAP).ifPresent(KsyType::orderOf);
    orderSwitch =
        ownMeta("endian").filter(order -> order.shape() == Yaml.Shape.MAP).map(OrderSwitch::of);
    doc = docOfSpec();
    ownMeta("bit-endian").ifPresent(KsyType::orderOf);
    ownMeta("encoding").ifPresent(Yaml::text);
    for (Yaml.Entry entry : pairsOf("enums")) {
      enums.put(Field.idOf(entry.key()), KsyEnum.of(this, entry));
    }
    for (Yaml.Entry entry : pairsOf("types")) {
      String name = Field.idOf(entry.key());
      types.put(
          name, new KsyType(name, entry.key().line(), entry.value(), Optional.of(this), specs));
    }
    for (Yaml param : itemsOf("params")) {
      add(Field.Role.PARAM, Field.idOf(param.need("id")), param.line(), param);
    }
    for (Yaml field : itemsOf("seq")) {
      String name = field.get("id").map(Field::idOf).orElse("_unnamed" + seq.size());
      add(Field.Role.SEQ, name, field.line(), field);
    }
    for (Yaml.Entry entry : pairsOf("instances")) {
      add(Field.Role.INSTANCE, Field.idOf(entry.key()), entry.key().line(), entry.value());
    }
  }

  void add(Field.Role role, String name, SourceLine at, Yaml declaration) {
    Field field = Wrappers.around(new Field(this, role, name, at, declaration));
    if (fields.put(name, field) != null) {
      throw new Obstacle(at, id + " has two members named " + name + ".");
    }
    if (fields.size() > Limits.SLOTS) {
      throw new Obstacle(
          at, id + " has more than " + Limits.SLOTS + " members, the limit for a layout.");
    }
    switch (role) {
      case PARAM -> params.add(field);
      case SEQ -> seq.add(field);
      case INSTANCE -> instances.add(field);
    }
  }

  /** Adds a type that the spec does not have. A capital in its name keeps it apart from those. */
  KsyType addType(String name, SourceLine at, String doc) {
    Yaml declaration = Yaml.map(at, Map.of()).with("doc", doc);
    KsyType type = new KsyType(name, at, declaration, Optional.of(this), specs);
    types.put(name, type);
    return type;
  }

  Collection<Field> fields() {
    return fields.values();
  }

  Optional<Field> field(String name) {
    return Optional.ofNullable(fields.get(name));
  }

  KsyType spec() {
    return outer.map(KsyType::spec).orElse(this);
  }

  boolean isSpec() {
    return outer.isEmpty();
  }

  /** Returns the type whose members its expressions name: for a wrapper, the list's holder. */
  KsyType scope() {
    return Wrappers.isWrapper(this) ? outer.orElseThrow() : this;
  }

  List<KsyType> withAllInner() {
    List<KsyType> all = new ArrayList<>(List.of(this));
    for (int i = 0; i < all.size(); i++) {
      all.addAll(all.get(i).types.values());
    }
    return all;
  }

  /** Looks a name such as {@code a::b} up from here outwards, and then among the specs. */
  Optional<KsyType> findType(List<String> path) {
    String first = path.get(0);
    Optional<KsyType> found =
        outwards()
            .flatMap(
                type ->
                    Stream.ofNullable(
                        type.types.getOrDefault(first, type.id.equals(first) ? type : null)))
            .findFirst()
            .or(() -> Optional.ofNullable(specs.get(first)));
    for (String name : path.subList(1, path.size())) {
      found = found.map(type -> type.types.get(name));
    }
    return found;
  }

  KsyType type(List<String> path, SourceLine at) {
    return findType(path).orElseThrow(() -> undeclared("type", path, at));
  }

  KsyEnum enumeration(List<String> path, SourceLine at) {
    int last = path.size() - 1;
    return (last == 0 ? outwards() : findType(path.subList(0, last)).stream())
        .flatMap(type -> Stream.ofNullable(type.enums.get(path.get(last))))
        .findFirst()
        .orElseThrow(() -> undeclared("enum", path, at));
  }

  /** Looks a key of {@code meta} up from here outwards. */
  Optional<Yaml> meta(String key) {
    return outwards().flatMap(type -> type.ownMeta(key).stream()).findFirst();
  }

  /** Returns the byte order, unless there is none or the file decides it. */
  Optional<Endian> order() {
    return meta("endian").filter(order -> order.shape() == Yaml.Shape.SCALAR).map(KsyType::orderOf);
  }

  /**
   * Returns whether this type, or the nearest around it that states a byte order, works that out.
   */
  boolean hasOrderFromFile() {
    return meta("endian").isPresent() && order().isEmpty();
  }

  Endian bitOrder() {
    return meta("bit-endian").map(KsyType::orderOf).orElse(Endian.BIG_ENDIAN);
  }

  static Endian orderOf(Yaml word) {
    return Data.orderOf(word.text()).orElseThrow(() -> word.wrong("is neither le nor be"));
  }

  private String docOfSpec() {
    return Stream.of(
            ownMeta("title").map(Yaml::text),
            Optional.of(node.doc()),
            ownMeta("license").map(name -> "The licence of its Kaitai spec: " + name.text()))
        .flatMap(Optional::stream)
        .collect(Collectors.joining("\n\n"));
  }

  private Optional<Yaml> ownMeta(String key) {
    return node.get("meta").flatMap(meta -> meta.get(key));
  }

  private Stream<KsyType> outwards() {
    return Stream.iterate(this, Objects::nonNull, type -> type.outer.orElse(null));
  }

  private Collection<Yaml.Entry> pairsOf(String key) {
    return node.get(key).map(Yaml::pairs).orElse(List.of());
  }

  private List<Yaml> itemsOf(String key) {
    return node.get(key).map(Yaml::list).orElse(List.of());
  }

  private static Obstacle undeclared(String kind, List<String> path, SourceLine at) {
    return new Obstacle(
        at, "names the %s %s, which is not declared".formatted(kind, String.join("::", path)));
  }
}
