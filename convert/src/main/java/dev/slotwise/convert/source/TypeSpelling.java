package dev.slotwise.convert.source;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType.BufferType;
import dev.slotwise.schema.text.Phrases;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Spells the types in one source file as briefly as is safe, and notes what to import for that. */
final class TypeSpelling {
  private final QualifiedName file;
  private final Map<String, Long> namesakes;
  private final Set<String> imports = new TreeSet<>();
  private Function<QualifiedName, String> libraries = this::imported;

  /** Takes the file's top-level type, and all the user's types, each of which may hide another. */
  TypeSpelling(QualifiedName file, Set<QualifiedName> types) {
    this.file = file;
    this.namesakes =
        types.stream()
            .collect(Collectors.groupingBy(QualifiedName::simpleName, Collectors.counting()));
  }

  /** Returns the spelling for a line that goes into a file of which nothing is known. */
  static TypeSpelling forPasting() {
    return new TypeSpelling(QualifiedName.of("", "Unknown"), Set.of());
  }

  /** Does the same, but leaves the types of Slotwise and the JDK to one who knows that file. */
  static TypeSpelling forPasting(Function<QualifiedName, String> libraries) {
    TypeSpelling spelling = forPasting();
    spelling.libraries = libraries;
    return spelling;
  }

  String imports() {
    return imports.stream().map(name -> "import " + name + ";\n").collect(Collectors.joining())
        + (imports.isEmpty() ? "" : "\n");
  }

  /** Returns the name of an annotation or enum of Slotwise. */
  String ours(String simpleName) {
    return library("dev.slotwise", simpleName);
  }

  String library(String packageName, String simpleName) {
    return libraries.apply(QualifiedName.of(packageName, simpleName));
  }

  /** Returns the name of a library's type, in full if one of the user's has its simple name. */
  private String imported(QualifiedName type) {
    if (namesakes.containsKey(type.simpleName())) {
      return type.toString();
    }
    if (!type.packageName().equals("java.lang")) {
      imports.add(type.toString());
    }
    return type.simpleName();
  }

  /** Returns the {@code order} element of an annotation with its comma, if one is stated. */
  String order(Optional<Endian> order) {
    return order.map(stated -> ", order = " + of(stated)).orElse("");
  }

  String of(Endian order) {
    return ours("Endian") + "." + order;
  }

  String of(QualifiedName type) {
    boolean atHand =
        type.packageName().equals(file.packageName())
            && namesakes.getOrDefault(type.simpleNames().get(0), 0L) <= 1;
    if (!atHand) {
      return type.toString();
    }
    boolean isMember =
        type.outer().equals(Optional.of(file))
            && namesakes.getOrDefault(type.simpleName(), 0L) <= 1;
    return isMember ? type.simpleName() : type.localName();
  }

  /** Returns the type that a slot's method returns. */
  String of(Slot slot) {
    String held = slot.valueRecord().map(type -> of(type.name())).orElseGet(() -> storedIn(slot));
    String value =
        switch (slot.traits().wrapper()) {
          case NONE -> held;
          case OPTIONAL -> library("java.util", "Optional") + "<" + typeArgument(slot, held) + ">";
          case PRIMITIVE_OPTIONAL -> library("java.util", "Optional" + Phrases.capitalized(held));
        };
    return slot.isList()
        ? library("java.util", "List") + "<" + typeArgument(slot, value) + ">"
        : value;
  }

  private String typeArgument(Slot slot, String held) {
    return switch (held) {
      case "int" -> library("java.lang", "Integer");
      case "byte", "short", "long", "float", "double", "boolean" ->
          library("java.lang", Phrases.capitalized(held));
      default -> slot.kind() == Kind.LAYOUT ? "? extends " + held : held;
    };
  }

  /** Returns the type of a slot, or of the component of its value record. */
  String storedIn(Slot slot) {
    return switch (slot.kind()) {
      case INTEGER, FLOAT -> slot.primitive().keyword();
      case BOOLEAN -> "boolean";
      case ENUM ->
          slot.enumType().orElseThrow().optional()
              ? library("java.util", "Optional") + "<" + of(slot.enumeration().name()) + ">"
              : of(slot.enumeration().name());
      case SCALED -> "double";
      case TIME -> library("java.time", "Instant");
      case DOS_TIME -> library("java.time", "LocalDateTime");
      case FLAGS -> library("java.util", "Set") + "<" + of(slot.enumeration().name()) + ">";
      case UUID -> library("java.util", "UUID");
      case TEXT -> library("java.lang", "String");
      case BYTES ->
          slot.type() instanceof BufferType ? library("java.nio", "ByteBuffer") : "byte[]";
      case LAYOUT -> of(slot.layout().name());
    };
  }
}
