package dev.slotwise.convert.imports.c;

import dev.slotwise.convert.imports.ImportException;
import dev.slotwise.schema.text.Escapes;
import dev.slotwise.schema.text.Phrases;
import dev.slotwise.schema.text.Suggestions;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Decides which structs and unions are imported. */
record Selection(Path header, Declarations declarations) {
  /** Returns those that the user names, by tag, typedef name or Java name. */
  List<Tag> named(List<String> names) {
    Map<String, Tag> known = declarations.recordsByName();
    return names.stream()
        .map(name -> find(name.replaceFirst("^(struct|union) +", ""), known))
        .distinct()
        .toList();
  }

  /**
   * Returns those of the header itself. One that has none stands for others: for its namesake in
   * another folder, or else for those that it includes, or else for all.
   */
  List<Tag> own() {
    String file = Header.fileOf(header);
    String name = String.valueOf(header.getFileName());
    return Stream.<Predicate<Extent>>of(
            extent -> extent.file().equals(file),
            extent -> extent.file().replace('\\', '/').endsWith("/" + name),
            extent -> extent.includer().equals(file),
            extent -> !extent.file().isEmpty())
        .map(
            isOwn ->
                declarations.namedRecords().stream()
                    .filter(tag -> isOwn.test(tag.extent()))
                    .toList())
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElseThrow(
            () ->
                new ImportException(
                    shownHeader() + " defines no struct or union that has a name."));
  }

  List<String> remarks() {
    List<String> names =
        declarations.incomplete().stream()
            .filter(node -> node.extent().file().equals(Header.fileOf(header)))
            .map(Node::name)
            .distinct()
            .toList();
    return names.isEmpty()
        ? List.of()
        : List.of(
            "These are declared but never defined, so they have no layout: "
                + String.join(", ", names)
                + ".");
  }

  private Tag find(String name, Map<String, Tag> known) {
    Tag tag = known.get(name);
    if (tag != null) {
      return tag;
    }
    List<Tag> byJavaName =
        known.values().stream()
            .distinct()
            .filter(
                each ->
                    !each.name().isEmpty() && new TypeNames("").of(each, "").java().equals(name))
            .toList();
    if (byJavaName.size() == 1) {
      return byJavaName.get(0);
    }
    if (declarations.incomplete().stream().anyMatch(node -> node.name().equals(name))) {
      throw new ImportException(
          shownHeader() + " declares " + name + " but never defines it, so it has no layout.");
    }
    throw new ImportException(
        shownHeader()
            + " has no struct or union "
            + Phrases.quoted(name)
            + (known.isEmpty() ? "." : Suggestions.didYouMean(name, known.keySet())));
  }

  private String shownHeader() {
    return Escapes.printable(header.toString());
  }
}
