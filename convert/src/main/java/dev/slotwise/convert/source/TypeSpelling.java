package dev.slotwise.convert.source;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.BooleanType;
import dev.slotwise.schema.ValueType.BytesType;
import dev.slotwise.schema.ValueType.EnumType;
import dev.slotwise.schema.ValueType.FloatType;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.ValueType.NestedType;
import dev.slotwise.schema.ValueType.RecordType;
import dev.slotwise.schema.ValueType.TextType;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Spells the types in one source file as briefly as is safe, and notes what to import for that. */
final class TypeSpelling implements ValueType.Visitor<String> {
  private final QualifiedName file;
  private final Map<String, Long> namesakes;
  private final Set<String> imports = new TreeSet<>();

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

  String imports() {
    return imports.stream().map(name -> "import " + name + ";\n").collect(Collectors.joining())
        + (imports.isEmpty() ? "" : "\n");
  }

  /** Returns the name of an annotation or enum of Slotwise. */
  String ours(String simpleName) {
    return library("dev.slotwise", simpleName);
  }

  /** Returns the name of a library's type, in full if one of the user's has its simple name. */
  String library(String packageName, String simpleName) {
    if (namesakes.containsKey(simpleName)) {
      return packageName + "." + simpleName;
    }
    if (!packageName.equals("java.lang")) {
      imports.add(packageName + "." + simpleName);
    }
    return simpleName;
  }

  /** Returns the {@code order} element of an annotation with its comma, if one is stated. */
  String order(Optional<Endian> order) {
    return order.map(stated -> ", order = " + ours("Endian") + "." + stated).orElse("");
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

  String of(ValueType type) {
    return type.accept(this);
  }

  @Override
  public String integer(IntegerType type) {
    return type.javaType().keyword();
  }

  @Override
  public String floating(FloatType type) {
    return type.javaType().keyword();
  }

  @Override
  public String bool(BooleanType type) {
    return "boolean";
  }

  @Override
  public String enumeration(EnumType type) {
    String name = of(type.enumeration().name());
    return type.optional() ? library("java.util", "Optional") + "<" + name + ">" : name;
  }

  @Override
  public String text(TextType type) {
    return library("java.lang", "String");
  }

  @Override
  public String bytes(BytesType type) {
    return "byte[]";
  }

  @Override
  public String valueRecord(RecordType type) {
    return of(type.name());
  }

  @Override
  public String nested(NestedType type) {
    return of(type.layout().name());
  }
}
