package dev.slotwise.convert.export;

import static java.util.Objects.requireNonNull;

import dev.slotwise.convert.export.Notes.Topic;
import dev.slotwise.schema.CodeRange;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.StoredBits;
import dev.slotwise.schema.text.Phrases;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The declarations of a pattern, each before its first use. */
final class ImHexTypes {
  static final String ROOM_END = "room_end";
  static final String FILE_START = "file_start";
  static final String FILE_END = "file_end";

  private record EnumUse(QualifiedName name, int bits, boolean signed) {}

  private final Identifiers scope = scope();
  private final Map<QualifiedName, String> names;
  private final Set<QualifiedName> declaredEnums = new HashSet<>();
  private final Map<EnumUse, String> enums = new HashMap<>();
  private final Map<String, String> helperOfBody = new HashMap<>();
  private final StringBuilder declarations = new StringBuilder();

  private final Map<QualifiedName, Identifiers> memberScopes = new HashMap<>();
  private final Map<Topic, String> ids = new HashMap<>();
  private final Catalogue catalogue;
  private final Notes notes;
  private final Map<Topic, ImHexFormulas.Request> requests;

  ImHexTypes(Catalogue catalogue, Notes notes, Map<Topic, ImHexFormulas.Request> requests) {
    this.catalogue = catalogue;
    this.notes = notes;
    this.requests = requests;
    for (Layout layout : catalogue.innermostFirst()) {
      Identifiers members = scope();
      memberScopes.put(layout.name(), members);
      contextOf(layout).forEach(members::claim);
      for (Slot slot : layout.members()) {
        String name = (slot.isStored() ? ImHexMembers.shown(slot) : slot).name();
        ids.put(Topic.of(layout, slot, Aspect.VALUE), members.claim(Identifiers.ascii(name)));
      }
    }
    names = catalogue.nameTypes(this::claim);
  }

  static Identifiers scope() {
    return new Identifiers(Keywords.OF_IMHEX, "_", UnaryOperator.identity());
  }

  String nameOf(QualifiedName name) {
    return requireNonNull(names.get(name));
  }

  static String applied(String template, List<String> arguments) {
    return template + (arguments.isEmpty() ? "" : "<" + String.join(", ", arguments) + ">");
  }

  Catalogue catalogue() {
    return catalogue;
  }

  Notes notes() {
    return notes;
  }

  /** Returns what layouts have asked of their givens, each under the topic of its parameter. */
  Map<Topic, ImHexFormulas.Request> requests() {
    return requests;
  }

  Identifiers membersOf(Layout layout) {
    return requireNonNull(memberScopes.get(layout.name()));
  }

  String idOf(Topic topic) {
    return ids.computeIfAbsent(
        topic,
        unused ->
            requireNonNull(memberScopes.get(topic.layout()))
                .claim(Identifiers.ascii(topic.spelling())));
  }

  String idOf(Layout layout, Slot slot) {
    return idOf(Topic.of(layout, slot, Aspect.VALUE));
  }

  /** Returns the first parameters of a layout's struct, which say where it lies. */
  List<String> contextOf(Layout layout) {
    return Stream.concat(
            layout.tail().isEmpty() ? Stream.empty() : Stream.of(ROOM_END),
            catalogue.nestsFiles() && layout.hasParts()
                ? Stream.of(FILE_START, FILE_END)
                : Stream.empty())
        .toList();
  }

  /**
   * Returns the others: the givens that are values, and what it reads from those that are layouts.
   */
  List<Topic> passedTo(Layout layout) {
    return Stream.concat(
            layout.givens().stream()
                .filter(given -> given.kind() != Kind.LAYOUT)
                .map(given -> Topic.of(layout, given, Aspect.VALUE)),
            notes.wantedOf(layout).stream().filter(requests::containsKey))
        .filter(topic -> !notes.isLeftOut(topic))
        .toList();
  }

  /** Returns the name of a layout's struct, with its parameters. */
  String headingOf(Layout layout) {
    return applied(
        nameOf(layout.name()), parametersOf(layout).map(name -> "auto _" + name).toList());
  }

  /**
   * Returns lines that keep each parameter in a variable, since {@code parent} finds only those.
   */
  String variablesOf(Layout layout) {
    return parametersOf(layout)
        .map("s128 %1$s = _%1$s;\n"::formatted)
        .collect(Collectors.joining());
  }

  private Stream<String> parametersOf(Layout layout) {
    return Stream.concat(contextOf(layout).stream(), passedTo(layout).stream().map(this::idOf));
  }

  void declare(String declaration) {
    declarations.append(declaration).append("\n\n");
  }

  String declarations() {
    return declarations.toString();
  }

  /** Returns the name of a struct or bitfield with these members. */
  String helper(String keyword, String wantedName, String members) {
    return helperOfBody.computeIfAbsent(
        members,
        unused -> {
          String name = claim(wantedName);
          declare(keyword + " " + name + " {\n" + members.indent(4) + "};");
          return name;
        });
  }

  /** An ImHex enum has a size, so one is declared for each way in which the codes are stored. */
  String enumOf(Enumeration enumeration, StoredBits stored) {
    return enums.computeIfAbsent(
        new EnumUse(enumeration.name(), stored.bits(), stored.signed()),
        unused -> declareEnum(enumeration, stored));
  }

  private String declareEnum(Enumeration enumeration, StoredBits stored) {
    String usual = nameOf(enumeration.name());
    String name =
        declaredEnums.add(enumeration.name())
            ? usual
            : claim(usual + (stored.signed() ? "_s" : "_u") + stored.bits());
    Identifiers constants = scope();
    List<String> entries = new ArrayList<>();
    for (Enumeration.Constant constant : enumeration.constants()) {
      String doc =
          constant.doc().isEmpty() ? "" : Comments.comment(Comments.line(constant.doc())) + "\n";
      for (CodeRange range : constant.codes().stream().flatMap(ImHexTypes::splitAtZero).toList()) {
        String id = constants.claim(Identifiers.ascii(constant.name()));
        String last = range.isSingle() ? "" : " ... " + literal(range.last(), stored);
        entries.add(doc + id + " = " + literal(range.first(), stored) + last);
        doc = "";
      }
    }
    int bits = stored.bits() == 24 || stored.bits() == 48 ? stored.bits() : stored.machineBits();
    String comment = Comments.comment(enumeration.name().toString(), enumeration.doc());
    String body = String.join(",\n", entries).indent(4);
    declare("%s\nenum %s : u%s {\n%s};".formatted(comment, name, bits, body));
    return name;
  }

  /** ImHex compares the stored bits, where negative codes come after the others. */
  private static Stream<CodeRange> splitAtZero(CodeRange range) {
    return range.first() < 0 && range.last() >= 0
        ? Stream.of(new CodeRange(range.first(), -1), new CodeRange(0, range.last()))
        : Stream.of(range);
  }

  private static String literal(long code, StoredBits stored) {
    return code < 0 ? "0x%X".formatted(code & stored.ones()) : Long.toString(code);
  }

  private String claim(String title) {
    return scope.claim(Phrases.capitalized(Identifiers.ascii(title)));
  }
}
