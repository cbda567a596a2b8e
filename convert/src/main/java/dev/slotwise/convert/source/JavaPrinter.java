package dev.slotwise.convert.source;

import dev.slotwise.schema.CharTable;
import dev.slotwise.schema.CodeRange;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Magic;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.text.Escapes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Prints a layout as Java source. Compiling that source gives the same schema.
 *
 * <p>A schema has the slots that a refinement inherits, but not the layout that they come from. So
 * a refinement is printed as one only if that parent is given or printed too; otherwise it stands
 * alone.
 */
public final class JavaPrinter {
  private final Map<QualifiedName, Layout> layouts = new HashMap<>();
  private final Map<QualifiedName, Enumeration> enums = new HashMap<>();
  private final Map<QualifiedName, CharTable> alphabets = new HashMap<>();

  /** For each value record, one of the slots that hold it. */
  private final Map<QualifiedName, Slot> records = new HashMap<>();

  /** Every type to print, with the types that they are declared in. */
  private final Set<QualifiedName> types =
      new TreeSet<>(Comparator.comparing(QualifiedName::toString));

  private JavaPrinter(List<Layout> roots, List<Layout> compiled) {
    compiled.forEach(parent -> collect(parent.withAllNested()));
    Set<QualifiedName> existing = typesWithOuter();
    roots.forEach(root -> collect(root.withAllNested()));
    types.addAll(typesWithOuter());
    types.removeAll(existing);
  }

  /** Returns the text of each file, under its top-level type, for a layout and all that it uses. */
  public static Map<QualifiedName, String> print(Layout root) {
    return print(root, List.of());
  }

  /**
   * As {@link #print(Layout)}, beside layouts that are compiled already. Those and what they use
   * are not printed, and a layout that refines one of them extends it.
   */
  public static Map<QualifiedName, String> print(Layout root, List<Layout> compiled) {
    return filesOf(new JavaPrinter(List.of(root), compiled));
  }

  /** As {@link #print(Layout)}, for several layouts that may share types. */
  public static Map<QualifiedName, String> printAll(List<Layout> roots) {
    return filesOf(new JavaPrinter(roots, List.of()));
  }

  private static Map<QualifiedName, String> filesOf(JavaPrinter printer) {
    Map<QualifiedName, String> files = new LinkedHashMap<>();
    printer.types.stream()
        .filter(name -> name.simpleNames().size() == 1)
        .forEach(name -> files.put(name, printer.file(name)));
    return files;
  }

  /** Returns the declaration of one slot, on one line and without its Javadoc, ready to paste. */
  public static String print(Slot slot) {
    return new SlotSource(slot, TypeSpelling.forPasting()).declaration();
  }

  private void collect(List<Layout> found) {
    for (Layout layout : found) {
      layouts.put(layout.name(), layout);
      for (Slot slot : layout.members()) {
        slot.constants().ifPresent(type -> enums.put(type.name(), type));
        if (slot.kind() == Kind.TEXT) {
          slot.text()
              .table()
              .ifPresent(table -> table.alphabet().ifPresent(type -> alphabets.put(type, table)));
        }
        slot.valueRecord().ifPresent(type -> records.put(type.name(), slot));
      }
    }
  }

  private Set<QualifiedName> typesWithOuter() {
    return Stream.of(layouts.keySet(), enums.keySet(), records.keySet(), alphabets.keySet())
        .flatMap(Set::stream)
        .flatMap(
            name ->
                Stream.iterate(
                    Optional.of(name), Optional::isPresent, inner -> inner.orElseThrow().outer()))
        .map(Optional::orElseThrow)
        .collect(Collectors.toCollection(HashSet::new));
  }

  private String file(QualifiedName name) {
    TypeSpelling spelling = new TypeSpelling(name, inScopeOf(name));
    String type = declaration(name, spelling);
    return (name.packageName().isEmpty() ? "" : "package " + name.packageName() + ";\n\n")
        + spelling.imports()
        + type;
  }

  /** A type that is nested in another file can hide a name only where it is inherited. */
  private Set<QualifiedName> inScopeOf(QualifiedName file) {
    Predicate<QualifiedName> isInFile =
        type ->
            type.packageName().equals(file.packageName())
                && type.simpleNames().get(0).equals(file.simpleName());
    boolean inherits =
        layouts.values().stream()
            .anyMatch(layout -> isInFile.test(layout.name()) && !layout.parents().isEmpty());
    return typesWithOuter().stream()
        .filter(type -> inherits || type.outer().isEmpty() || isInFile.test(type))
        .collect(Collectors.toSet());
  }

  private String declaration(QualifiedName name, TypeSpelling spelling) {
    List<String> members = new ArrayList<>();
    String modifiers = alphabet(name, spelling) + "public ";
    String head = modifiers + "interface " + name.simpleName();
    if (layouts.containsKey(name)) {
      head = layout(layouts.get(name), members, spelling);
    } else if (enums.containsKey(name)) {
      head = javadoc(enums.get(name).doc()) + modifiers + "enum " + name.simpleName();
      members.add(constants(enums.get(name), spelling));
    } else if (records.containsKey(name)) {
      Slot holder = records.get(name);
      String component = holder.valueRecord().orElseThrow().component();
      head =
          "%srecord %s(%s %s)"
              .formatted(modifiers, name.simpleName(), spelling.storedIn(holder), component);
    }
    types.stream()
        .filter(inner -> inner.outer().equals(Optional.of(name)))
        .forEach(inner -> members.add(declaration(inner, spelling)));
    String body = String.join("\n", members).indent(2).replaceAll("(?m)^ +$", "");
    return head + (members.isEmpty() ? " {}\n" : " {\n" + body + "}\n");
  }

  /** Returns the line that declares a type's alphabet, if it has one. */
  private String alphabet(QualifiedName name, TypeSpelling spelling) {
    CharTable table = alphabets.get(name);
    return table == null ? "" : new Snippets(spelling).alphabet(table) + "\n";
  }

  /** Returns all that comes before a layout's brace, and adds its slots to {@code members}. */
  private String layout(Layout layout, List<String> members, TypeSpelling spelling) {
    List<Layout> refined = directParents(layout);
    StringBuilder head = new StringBuilder(javadoc(layout.doc()));
    String options =
        spelling.order(layout.order())
            + layout
                .bigEndianWhen()
                .map(text -> ", bigEndianWhen = " + Escapes.quoted(text))
                .orElse("")
            + (layout.partial() ? ", partial = true" : "");
    head.append("@%s(size = %s%s)\n".formatted(spelling.ours("Layout"), layout.size(), options));
    for (Magic magic : layout.magic()) {
      if (refined.stream()
          .flatMap(parent -> parent.magic().stream())
          .noneMatch(inherited -> inherited.offset() == magic.offset())) {
        head.append(new Snippets(spelling).magic(magic.offset(), magic.bytes())).append('\n');
      }
    }
    for (Span gap : layout.partial() || !refined.isEmpty() ? List.<Span>of() : layout.unnamed()) {
      head.append(
          "@%s(offset = %s, size = %s)\n"
              .formatted(spelling.ours("Gap"), gap.offset(), gap.size()));
    }
    Map<String, Slot> inherited = new HashMap<>();
    // A parent may refine another parent, and then its members are the ones that count.
    refined.stream()
        .sorted(Comparator.comparingInt(parent -> parent.parents().size()))
        .forEach(parent -> parent.members().forEach(slot -> inherited.put(slot.name(), slot)));
    for (Slot slot : layout.members()) {
      Slot old = inherited.get(slot.name());
      SlotSource source = new SlotSource(slot, spelling);
      if (old == null) {
        members.add(javadoc(slot.doc()) + source.declaration() + "\n");
      } else if (!old.doc().equals(slot.doc())
          || !new SlotSource(old, spelling).method().equals(source.method())) {
        String override = "@" + spelling.library("java.lang", "Override");
        members.add(javadoc(slot.doc()) + override + " " + source.method() + "\n");
      }
    }
    String extended =
        refined.stream()
            .map(parent -> spelling.of(parent.name()))
            .collect(Collectors.joining(", "));
    head.append(alphabet(layout.name(), spelling))
        .append("public interface ")
        .append(layout.name().simpleName());
    return head + (refined.isEmpty() ? "" : " extends " + extended);
  }

  /** Returns the nearest known ancestors, as many as it takes to bring in all the others. */
  private List<Layout> directParents(Layout layout) {
    List<Layout> known =
        layout.parents().stream().filter(layouts::containsKey).map(layouts::get).toList();
    int count = 0;
    for (int i = 0; i < known.size(); i++) {
      QualifiedName ancestor = known.get(i).name();
      if (known.stream().limit(count).noneMatch(parent -> parent.isA(ancestor))) {
        count = i + 1;
      }
    }
    return known.subList(0, count);
  }

  private static String constants(Enumeration enumeration, TypeSpelling spelling) {
    StringJoiner constants = new StringJoiner(",\n", "", ";\n");
    for (Enumeration.Constant constant : enumeration.constants()) {
      StringBuilder line = new StringBuilder(javadoc(constant.doc()));
      for (CodeRange range : constant.codes()) {
        String first = literal(range.first());
        String codes =
            range.isSingle() ? first : "value = " + first + ", to = " + literal(range.last());
        line.append("@%s(%s) ".formatted(spelling.ours("Code"), codes));
      }
      constants.add(line + constant.name());
    }
    return constants.toString();
  }

  /** A negative code gets an L, or the build would suspect an int whose sign Java has extended. */
  private static String literal(long code) {
    return code + (code >= 0 && code <= Integer.MAX_VALUE ? "" : "L");
  }

  /** Returns a doc comment in which nothing can end the comment or start a Unicode escape. */
  private static String javadoc(String doc) {
    String text =
        doc.replace("*/", "*&#47;").replaceAll("(?<!\\\\)((?:\\\\\\\\)*+)\\\\u", "$1&#92;u");
    if (text.lines().count() <= 1 && !text.endsWith("*")) {
      return text.isEmpty() ? "" : "/** " + text.strip() + " */\n";
    }
    return text.lines()
        .map(line -> (" * " + line).stripTrailing())
        .collect(Collectors.joining("\n", "/**\n", "\n */\n"));
  }
}
