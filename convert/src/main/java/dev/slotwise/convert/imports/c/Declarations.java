package dev.slotwise.convert.imports.c;

import dev.slotwise.convert.imports.c.CType.Sort;
import dev.slotwise.convert.imports.c.Tag.Field;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The structs, unions, enums and typedefs of a header and of all that it includes. */
final class Declarations {
  /** Clang spells a type without a name by its place. An array's lengths follow that. */
  private static final Pattern UNNAMED = Pattern.compile(":\\d+:\\d+\\)\\s*((?:\\[\\d*])*+)$");

  private static final Pattern FAR = Pattern.compile("\\b(_{0,2}(far|huge)|FAR)\\s*\\*");

  private final Sources sources;
  private final Map<String, Tag> tags = new LinkedHashMap<>();
  private final Map<String, CType> typedefs = new LinkedHashMap<>();
  private final List<Tag> records = new ArrayList<>();
  private final List<Node> mentions = new ArrayList<>();
  private final Map<Tag, String> objects = new LinkedHashMap<>();

  Declarations(Node unit, Sources sources) {
    this.sources = sources;
    // A typedef may come before the struct that it names, so all structs are collected first.
    for (Field typedef : collect(unit, "TypedefDecl")) {
      define(typedef.node(), typedef.defined());
    }
  }

  /** Returns the structs and unions that have a name, in the order in which they are completed. */
  List<Tag> namedRecords() {
    return records.stream().filter(tag -> !tag.name().isEmpty()).toList();
  }

  /** Returns each struct and union under its tag and its typedef names. */
  Map<String, Tag> recordsByName() {
    Map<String, Tag> named = new LinkedHashMap<>();
    namedRecords().forEach(tag -> named.put(tag.name(), tag));
    typedefs.forEach(
        (name, type) ->
            type.record().filter(tag -> !type.isArray()).ifPresent(tag -> named.put(name, tag)));
    tags.forEach((name, tag) -> CType.of(tag).record().ifPresent(found -> named.put(name, found)));
    return named;
  }

  /** Returns the declarations of structs and unions that are never defined. */
  List<Node> incomplete() {
    return mentions.stream().filter(node -> !tags.containsKey(node.name())).toList();
  }

  /**
   * Returns for each struct and union a C expression through which its members can be named. For an
   * anonymous one, that is its holder.
   */
  Map<Tag, String> objects() {
    return objects;
  }

  /** Returns the type that a declaration has, from the tree of that type. */
  CType resolve(Node type, Field declaration) {
    CType resolved = resolve(type, declaration.defined());
    boolean isFar = resolved.sort() == Sort.POINTER && isFar(declaration.node());
    return isFar ? resolved.as(Sort.FAR_POINTER) : resolved;
  }

  /** Returns whether a declaration has a word that is hidden from clang, for a far pointer. */
  boolean isFar(Node declaration) {
    return declaration.type().contains("*")
        && FAR.matcher(sources.textOf(declaration.extent())).find();
  }

  private CType resolve(Node type, Optional<Tag> defined) {
    CType other = CType.of(Sort.OTHER);
    Supplier<CType> inner =
        () -> type.innerType().map(node -> resolve(node, defined)).orElse(other);
    return switch (type.astClass()) {
      case "BuiltinType" -> CType.builtIn(type.type());
      case "PointerType", "BlockPointerType" -> CType.of(Sort.POINTER);
      case "TypedefType" -> typedefs.getOrDefault(type.target(), other);
      case "RecordType", "EnumType" ->
          (type.target().isEmpty() ? defined : Optional.ofNullable(tags.get(type.target())))
              .map(CType::of)
              .orElse(other);
      case "ConstantArrayType", "IncompleteArrayType" -> inner.get().arrayOf(lengthOf(type));
      case "AtomicType" ->
          Optional.of(inner.get()).filter(plain -> plain.sort() != Sort.RECORD).orElse(other);
      case "ComplexType", "VectorType", "ExtVectorType", "ConstantMatrixType" -> other;
      default -> inner.get();
    };
  }

  /** Clang prints a length as signed, so on a 16-bit target one past 32,767 looks negative. */
  private static long lengthOf(Node array) {
    long length = array.number().map(BigInteger::longValue).orElse(0L);
    return length >= 0
        ? length
        : length >= Short.MIN_VALUE
            ? Short.toUnsignedLong((short) length)
            : Integer.toUnsignedLong((int) length);
  }

  /** Notes the types that a scope defines, and returns its declarations of one kind. */
  private List<Field> collect(Node scope, String astClass) {
    List<Field> found = new ArrayList<>();
    Optional<Tag> last = Optional.empty();
    for (Node node : scope.inner()) {
      if (node.astClass().equals(astClass)) {
        found.add(new Field(node, last.filter(tag -> node.extent().contains(tag.node().extent()))));
      } else if (node.astClass().equals("RecordDecl") && !node.isComplete()) {
        mentions.add(node);
      } else if (node.astClass().equals("RecordDecl") || !node.all("EnumConstantDecl").isEmpty()) {
        last = Optional.of(define(node));
      }
    }
    return found;
  }

  private Tag define(Node node) {
    Tag tag = new Tag(node, collect(node, "FieldDecl"));
    if (!tag.isEnum()) {
      records.add(tag);
    }
    if (!node.name().isEmpty() && tags.putIfAbsent(node.name(), tag) == null) {
      reach(tag, "(*(%s %s *)0)".formatted(node.keyword(), node.name()));
    }
    return tag;
  }

  private void define(Node typedef, Optional<Tag> defined) {
    CType type =
        typedef
            .innerType()
            .map(tree -> resolve(tree, new Field(typedef, defined)))
            .orElse(CType.of(Sort.OTHER));
    typedefs.putIfAbsent(typedef.name(), type.named(typedef.name()));
    if (defined.isPresent() && defined.equals(type.tag())) {
      Tag tag = defined.get();
      if (!type.isArray() || tag.name().isEmpty()) {
        tag.nameBy(typedef);
      }
      reach(tag, "(*(" + typedef.name() + " *)0)" + "[0]".repeat(type.lengths().size()));
    }
  }

  private void reach(Tag tag, String object) {
    if (tag.isEnum() || objects.putIfAbsent(tag, object) != null) {
      return;
    }
    for (Field field : tag.fields()) {
      Matcher unnamed = UNNAMED.matcher(field.node().type());
      if (field.defined().isPresent() && unnamed.find()) {
        String element = unnamed.group(1).replaceAll("\\[\\d*]", "[0]");
        reach(
            field.defined().get(),
            field.isAnonymous() ? object : object + "." + field.name() + element);
      }
    }
  }
}
