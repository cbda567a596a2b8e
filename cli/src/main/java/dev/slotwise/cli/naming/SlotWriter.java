package dev.slotwise.cli.naming;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import dev.slotwise.cli.layouts.SourceType;
import dev.slotwise.convert.source.JavaPrinter;
import dev.slotwise.inspect.guess.Candidate;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.NestedType;
import dev.slotwise.schema.text.Phrases;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out the text of the sources with one more slot. It saves nothing. */
final class SlotWriter {
  private static final Pattern TYPE_OR_STRING =
      Pattern.compile("\"[^\"]*\"|(?<![\\w.])[A-Z]\\w*(?=[ (.])");
  private static final Map<String, String> PACKAGES =
      Map.of(
          "String",
          "java.lang",
          "UUID",
          "java.util",
          "Instant",
          "java.time",
          "LocalDateTime",
          "java.time");

  private final Sources sources;
  private final Proposal proposal;
  private final Map<Path, String> saved;
  private final Map<Path, JavaText> edited = new LinkedHashMap<>();

  /** Takes the text that each source has now. */
  SlotWriter(Sources sources, Proposal proposal, Map<Path, String> saved) {
    this.sources = sources;
    this.proposal = proposal;
    this.saved = saved;
  }

  /** Returns a candidate under a name, holding the records of another if it holds any. */
  static Slot slotOf(Candidate candidate, String name, boolean overlay, String recordName) {
    Slot slot = candidate.slot();
    ValueType type =
        slot.kind() == Kind.LAYOUT
            ? NestedType.of(
                Layout.builder(QualifiedName.of("", recordName), slot.elementSize()).build())
            : slot.type();
    return new Slot(
        name,
        slot.span(),
        type,
        slot.dimensions(),
        slot.order(),
        slot.sign(),
        slot.mask(),
        overlay,
        slot.traits(),
        "",
        slot.position());
  }

  static String recordNameFor(Candidate candidate, String name) {
    return Phrases.capitalized(name)
        + (candidate.slot().dimensions().size() > 1 ? "Cell" : "Entry");
  }

  /** Returns the new text of each file that changes. */
  Map<Path, String> drafts() {
    Map<Path, String> drafts = new LinkedHashMap<>();
    edited.forEach((file, java) -> drafts.put(file, java.text()));
    return drafts;
  }

  /** Starts a partial layout in a new file, with the slot's byte order. */
  void startLayout(Path file, Candidate candidate, String name, String doc) throws IOException {
    Optional<Endian> order = candidate.slot().order();
    Members members = newFile(file);
    annotate(members, partial(members.java(), proposal.target().layout().size(), order), "");
    add(members, candidate, name, doc, order);
  }

  /**
   * Writes the slot into the sources, with whatever refinements lead to it.
   *
   * @param newFile where the root is refined, if no source can take the slot
   */
  void extend(Optional<Path> newFile, Candidate candidate, String name, String doc)
      throws IOException {
    Optional<SourceType> home = sources.homeOf(proposal);
    Layout layout = proposal.target().layout();
    if (home.isPresent() && !proposal.overlay()) {
      for (SourceType type : sources.familyOf(layout.name())) {
        if (type.gaps().stream().anyMatch(proposal.target().span()::overlaps)) {
          new GapSplitter(open(type.file()), type).remove(proposal.target().span());
        }
      }
    }
    add(
        home.isPresent() ? membersOf(home.get()) : refine(newFile),
        candidate,
        name,
        doc,
        Optional.empty());
  }

  /** Refines each compiled layout on the way to the target, and returns the refinement of that. */
  private Members refine(Optional<Path> newFile) throws IOException {
    List<Target.Holder> holders = proposal.target().holders();
    int first = sources.lastInSource(holders);
    Members members;
    if (first < 0) {
      members = newFile(newFile.orElseThrow());
      Layout root = layoutAt(0);
      String parent = spell(members.java(), root.name());
      annotate(members, refinement(members.java(), root), " extends " + parent);
    } else {
      members = membersOf(sources.typeOf(holders.get(first)));
    }
    for (int i = Math.max(0, first); i < holders.size(); i++) {
      JavaText java = members.java();
      Layout held = layoutAt(i + 1);
      String parent = spell(java, held.name());
      Members refined =
          newType(
              members,
              "My" + held.name().simpleName(),
              refinement(java, held),
              " extends " + parent);
      Slot member = holders.get(i).member();
      if (i == first && sources.typeOf(holders.get(i)).methods().contains(member.name())) {
        members.retype(member.name(), refined.name().simpleName());
      } else {
        members.add(
            override(java, member, refined.name().simpleName()), member, holders.get(i).layout());
      }
      members = refined;
    }
    return members;
  }

  private Layout layoutAt(int depth) {
    List<Target.Holder> holders = proposal.target().holders();
    return depth < holders.size() ? holders.get(depth).layout() : proposal.target().layout();
  }

  private Declaration override(JavaText java, Slot member, String held) throws IOException {
    String type =
        member.isList() || member.isOptional()
            ? spell(java, QualifiedName.of("java.util", member.isList() ? "List" : "Optional"))
                + "<? extends "
                + held
                + ">"
            : held;
    String indexes =
        member.dimensions().stream()
            .map(dimension -> "int " + dimension.name())
            .collect(Collectors.joining(", "));
    return new Declaration(
        "",
        List.of("@" + spell(java, QualifiedName.of("java.lang", "Override"))),
        "%s %s(%s);".formatted(type, member.name(), indexes));
  }

  /** Adds the slot. It leaves out a byte order that a new layout has been given. */
  private void add(
      Members members, Candidate candidate, String name, String doc, Optional<Endian> given)
      throws IOException {
    JavaText java = members.java();
    String recordName = "";
    if (candidate.slot().kind() == Kind.LAYOUT) {
      String annotation =
          partial(java, candidate.slot().elementSize(), candidate.slot().layout().order());
      recordName =
          newType(members, recordNameFor(candidate, name), annotation, "").name().simpleName();
    }
    Slot slot = slotOf(candidate, name, proposal.overlay(), recordName);
    String line = JavaPrinter.print(slot);
    if (given.isPresent()) {
      line = line.replace(", order = Endian." + given.get(), "");
    }
    int types =
        line.lastIndexOf(' ' + (recordName.isEmpty() ? "" : recordName + " ") + name + "(") + 1;
    members.add(
        Declaration.of(doc, withImports(java, line.substring(0, types)) + line.substring(types)),
        slot,
        proposal.target().layout());
  }

  /**
   * Imports the types in text that names only Slotwise's and the JDK's, each by its simple name.
   */
  private String withImports(JavaText java, String text) throws IOException {
    StringBuilder spelt = new StringBuilder();
    Matcher names = TYPE_OR_STRING.matcher(text);
    while (names.find()) {
      String name = names.group();
      names.appendReplacement(
          spelt,
          Matcher.quoteReplacement(
              name.startsWith("\"")
                  ? name
                  : spell(
                      java, QualifiedName.of(PACKAGES.getOrDefault(name, "dev.slotwise"), name))));
    }
    return names.appendTail(spelt).toString();
  }

  private String partial(JavaText java, int size, Optional<Endian> order) throws IOException {
    return withImports(
        java,
        "@Layout(size = %s%s, partial = true)"
            .formatted(size, order.map(stated -> ", order = Endian." + stated).orElse("")));
  }

  private String refinement(JavaText java, Layout parent) throws IOException {
    return withImports(java, "@Layout(size = %s)".formatted(parent.size()));
  }

  private Members newFile(Path file) throws IOException {
    String name = String.valueOf(file.getFileName()).replace(".java", "");
    JavaText java = new JavaText(file, "public interface " + name + " {}" + System.lineSeparator());
    edited.put(file, java);
    return new Members(java, QualifiedName.of("", name));
  }

  /** Completes the head of the type that a new file starts with. */
  private static void annotate(Members members, String annotation, String extension)
      throws IOException {
    JavaText java = members.java();
    ClassTree type = java.type(members.name());
    java.splice(
        java.start(type),
        java.end(type),
        "%s%spublic interface %s%s {}"
            .formatted(annotation, java.eol(), type.getSimpleName(), extension));
  }

  /**
   * Declares a layout where its user can name it simply: in the outermost interface around that.
   */
  private Members newType(Members user, String wanted, String annotation, String extension)
      throws IOException {
    JavaText java = user.java();
    QualifiedName outer = user.name();
    while (outer
        .outer()
        .filter(next -> java.type(next).getKind() == Tree.Kind.INTERFACE)
        .isPresent()) {
      outer = outer.outer().orElseThrow();
    }
    String name = importsOf(java).unused(wanted);
    new Members(java, outer).addType(annotation, "interface " + name + extension);
    return new Members(java, QualifiedName.of(outer.packageName(), outer.localName() + "." + name));
  }

  private String spell(JavaText java, QualifiedName type) throws IOException {
    return importsOf(java).spell(type);
  }

  private Imports importsOf(JavaText java) {
    Stream<QualifiedName> inSchema =
        layoutAt(0).withAllNested().stream()
            .flatMap(
                layout ->
                    Stream.concat(
                        Stream.of(layout.name()),
                        layout.members().stream()
                            .flatMap(member -> member.constants().stream())
                            .map(Enumeration::name)));
    return new Imports(
        java,
        Stream.concat(inSchema, sources.types().keySet().stream())
            .filter(type -> type.outer().isPresent())
            .collect(Collectors.toSet()));
  }

  private Members membersOf(SourceType type) throws IOException {
    return new Members(open(type.file()), type.name());
  }

  private JavaText open(Path file) throws IOException {
    JavaText java = edited.get(file);
    if (java == null) {
      java = new JavaText(file, Objects.requireNonNull(saved.get(file)));
      edited.put(file, java);
    }
    return java;
  }
}
