package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.convert.imports.Name;
import dev.slotwise.convert.imports.Names;
import dev.slotwise.schema.CodeRange;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Position;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.text.Phrases;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** The Java names of types, members and constants. The spec's own names are served first. */
final class Naming {
  /** A type of such a name would make the source spell the library's out in full, on every line. */
  private static final List<String> IN_EVERY_SOURCE =
      List.of(
          "Layout Slot Part Given Derived When Overlay Magic Gap Code Count Bits Text String List Optional"
              .split(" "));

  private final String packageName;
  private final List<KsyType> specs;
  private final Map<KsyType, Name> types = new HashMap<>();
  private final Map<KsyType, Names> typeScopes = new HashMap<>();
  private final Map<KsyEnum, Name> enumNames = new HashMap<>();
  private final Map<KsyEnum, Enumeration> enums = new HashMap<>();

  private final Map<KsyType, Members> members = new HashMap<>();

  private record Members(Names names, Map<String, Name> declared, Map<String, String> added) {}

  Naming(String packageName, List<KsyType> specs) {
    this.packageName = packageName;
    this.specs = specs;
    specs.forEach(this::nameTypesOf);
  }

  /** All the types of a spec lie directly in its interface, where none may hide another spec. */
  private void nameTypesOf(KsyType spec) {
    Names scope = new Names();
    specs.forEach(each -> types.put(each, scope.topLevelType(each.id)));
    IN_EVERY_SOURCE.forEach(scope::type);
    typeScopes.put(spec, scope);
    Set<String> taken = new HashSet<>(List.of(spec.id));
    List<KsyType> all = spec.withAllInner();
    for (KsyType type : all.subList(1, all.size())) {
      types.put(type, scope.type(distinct(type.outer.orElseThrow(), type.id, taken)));
    }
    for (KsyType type : all) {
      for (KsyEnum each : type.enums.values()) {
        String id = type.isSpec() && taken.contains(each.id) ? each.id + "_enum" : each.id;
        enumNames.put(each, scope.type(distinct(type, id, taken)));
      }
    }
  }

  private static String distinct(KsyType outer, String id, Set<String> taken) {
    return taken.add(id) || outer.isSpec() ? id : outer.id + "_" + id;
  }

  Name nameOf(KsyType type) {
    return types.computeIfAbsent(
        type, late -> Objects.requireNonNull(typeScopes.get(late.spec())).type(late.id));
  }

  QualifiedName of(KsyType type) {
    return type.isSpec()
        ? QualifiedName.of(packageName, nameOf(type).java())
        : inSpecOf(type, nameOf(type));
  }

  Enumeration of(KsyEnum declared) {
    return enums.computeIfAbsent(declared, this::enumeration);
  }

  String of(KsyEnum declared, KsyEnum.Label label) {
    return of(declared).find(label.code().longValue()).orElseThrow().name();
  }

  Name nameOf(Field field) {
    return Objects.requireNonNull(membersOf(field.owner).declared.get(field.id));
  }

  String of(Field field) {
    return nameOf(field).java();
  }

  /** Returns the member that holds one case of a field. */
  String of(Field field, Case choice) {
    return field.isSwitch() ? ofCase(membersOf(field.owner), field, choice) : of(field);
  }

  /** Returns the name of a member that the spec does not have, such as {@code root}. */
  String helper(KsyType type, String id) {
    Members scope = membersOf(type);
    return scope.added.computeIfAbsent(
        id, key -> scope.names.member(id, Names.Extra.PRESENCE).java());
  }

  /** Returns the name of a member that goes with another, such as {@code titleText}. */
  String helper(KsyType type, String member, String suffix) {
    return helper(type, member + "_" + suffix);
  }

  /** Returns the reading as text of a member that keeps text as bytes. */
  String textOf(Field field, String member) {
    return helper(field.owner, field.isPadded() ? field.id : member, "text");
  }

  /** Returns the derived value that says whether another, which has {@code if}, is there. */
  String presenceOf(Field field) {
    return "has" + Phrases.capitalized(of(field));
  }

  private Members membersOf(KsyType type) {
    return members.computeIfAbsent(type, Naming::declaredIn);
  }

  private static Members declaredIn(KsyType type) {
    Members scope = new Members(new Names(), new HashMap<>(), new HashMap<>());
    for (Field field : type.fields()) {
      scope.declared.put(
          field.id,
          scope.names.member(
              field.isPadded() ? field.id + "_padded" : field.id,
              extrasOf(field, mayBeAbsent(field))));
    }
    type.fields().stream()
        .filter(Field::isSwitch)
        .forEach(field -> field.cases.forEach(choice -> ofCase(scope, field, choice)));
    return scope;
  }

  private static String ofCase(Members scope, Field field, Case choice) {
    int index = field.cases.indexOf(choice);
    long namesakes =
        field.cases.stream()
            .limit(index)
            .filter(other -> other.name().equals(choice.name()))
            .count();
    String id = field.id + "_" + choice.name() + (namesakes == 0 ? "" : "_" + (namesakes + 1));
    return scope.added.computeIfAbsent(
        field.id + " " + index, key -> scope.names.member(id, extrasOf(field, true)).java());
  }

  /** An instance that names another member is absent when that is. */
  private static boolean mayBeAbsent(Field field) {
    return field.condition.isPresent()
        || field.value.filter(value -> value.expr().isPath()).isPresent();
  }

  private static Names.Extra[] extrasOf(Field field, boolean mayBeAbsent) {
    List<Names.Extra> extras = new ArrayList<>();
    if (field.node.get("enum").isPresent()) {
      extras.add(Names.Extra.CODE);
    }
    if (mayBeAbsent) {
      extras.add(Names.Extra.PRESENCE);
    }
    return extras.toArray(Names.Extra[]::new);
  }

  private Enumeration enumeration(KsyEnum declared) {
    Name own = Objects.requireNonNull(enumNames.get(declared));
    QualifiedName name = inSpecOf(declared.owner, own);
    Names scope = new Names();
    List<Enumeration.Constant> made = new ArrayList<>();
    for (KsyEnum.Label label : declared.labels.values()) {
      Name constant = scope.constant(label.id());
      long code = label.code().longValue();

      made.add(
          new Enumeration.Constant(
              constant.java(),
              constant.doc(label.doc()),
              List.of(new CodeRange(code, code)),
              new Position(name, made.size(), Optional.of(label.line()))));
    }
    return new Enumeration(name, own.doc(""), made);
  }

  private QualifiedName inSpecOf(KsyType type, Name inner) {
    return new QualifiedName(packageName, List.of(nameOf(type.spec()).java(), inner.java()));
  }
}
