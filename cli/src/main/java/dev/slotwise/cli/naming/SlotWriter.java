package dev.slotwise.cli.naming;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import dev.slotwise.cli.layouts.SourceType;
import dev.slotwise.convert.source.Snippets;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out the text of the sources with one more slot. It saves nothing. */
final class SlotWriter {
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

  /** Returns the new text of each file that changes. */
  Map<Path, String> drafts() {
    Map<Path, String> drafts = new LinkedHashMap<>();
    edited.forEach((file, java) -> drafts.put(file, java.text()));
    return drafts;
  }

  /** Starts a partial layout in a new file, with the slot's byte order. */
  void startLayout(Path file, Addition addition) throws IOException {
    Optional<Endian> order = addition.reading().order();
    Members members = newFile(file);
    annotate(members, partial(members.java(), proposal.target().layout().size(), order), "");
    add(members, addition, order);
  }

  /**
   * Writes the slot into the sources, with whatever refinements lead to it.
   *
   * @param newFile where the root is refined, if no source can take the slot
   */
  void extend(Optional<Path> newFile, Addition addition) throws IOException {
    Optional<SourceType> home = sources.homeOf(proposal);
    Layout layout = proposal.target().layout();
    if (home.isPresent() && !proposal.overlay()) {
      for (SourceType type : sources.familyOf(layout.name())) {
        if (type.gaps().stream().anyMatch(proposal.target().span()::overlaps)) {
          new GapSplitter(open(type.file()), type).remove(proposal.target().span());
        }
      }
    }
    Members members = home.isPresent() ? membersOf(home.get()) : refine(newFile);
    Optional<Endian> order = layout.order();
    if (members.name().equals(layout.name()) && needsOrder(layout, addition.reading())) {
      order = addition.reading().order();
      members.addToLayout(orderElement(members.java(), order.orElseThrow()));
    }
    add(members, addition, order);
  }

  /** A checksum adds up words in its layout's byte order, so that has to state one. */
  private static boolean needsOrder(Layout layout, Slot slot) {
    return slot.holdsChecksum()
        && slot.order().isPresent()
        && layout.order().isEmpty()
        && layout.parents().isEmpty();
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

  /** Adds the slot, and the type that it needs. It leaves out the layout's own byte order. */
  private void add(Members members, Addition addition, Optional<Endian> order) throws IOException {
    JavaText java = members.java();
    Snippets snippets = snippetsFor(java);
    if (addition.isMagic()) {
      members.annotate(addition.doc(), Addition.magicFor(proposal, snippets));
      return;
    }
    Slot reading = addition.reading();
    Optional<String> ofType =
        reading.kind() == Kind.LAYOUT
            ? Optional.of(partial(java, reading.elementSize(), reading.layout().order()))
            : addition.alphabet().map(snippets::alphabet);
    String typeName =
        ofType.isPresent()
            ? newType(members, addition.typeName(), ofType.get(), "").name().simpleName()
            : "";
    Slot slot = addition.slotFor(proposal, typeName, order);
    members.add(
        new Declaration(addition.doc(), snippets.annotationsOf(slot), snippets.methodOf(slot)),
        slot,
        proposal.target().layout());
  }

  /** Returns a printer that imports the types which it names. */
  private Snippets snippetsFor(JavaText java) {
    return new Snippets(
        type -> {
          try {
            return spell(java, type);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  private String partial(JavaText java, int size, Optional<Endian> order) throws IOException {
    String layout = ours(java, "Layout");
    String stated = order.isPresent() ? ", " + orderElement(java, order.get()) : "";
    return "@%s(size = %s%s, partial = true)".formatted(layout, size, stated);
  }

  private String orderElement(JavaText java, Endian order) throws IOException {
    return "order = " + ours(java, "Endian") + "." + order;
  }

  private String refinement(JavaText java, Layout parent) throws IOException {
    return "@%s(size = %s)".formatted(ours(java, "Layout"), parent.size());
  }

  private String ours(JavaText java, String simpleName) throws IOException {
    return spell(java, QualifiedName.of("dev.slotwise", simpleName));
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

  /** Declares a type where its user can name it simply: in the outermost interface around that. */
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
