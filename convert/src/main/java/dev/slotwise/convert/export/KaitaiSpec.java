package dev.slotwise.convert.export;

import static java.util.Objects.requireNonNull;

import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A {@code .ksy} file: the root at the top, and the other layouts and the enums below it. */
final class KaitaiSpec {
  private final Catalogue catalogue;
  private final KaitaiTypes types;

  KaitaiSpec(Catalogue catalogue, Notes notes) {
    this.catalogue = catalogue;
    types = new KaitaiTypes(catalogue, notes);
  }

  String render() {
    Map<QualifiedName, KaitaiType> built = new HashMap<>();
    catalogue
        .innermostFirst()
        .forEach(layout -> built.put(layout.name(), new KaitaiStruct(layout, types).build()));
    Layout root = catalogue.root();
    // A root that holds itself may take params, and a user should not have to pass those.
    boolean needsEntry = !types.contextOf(root).isEmpty();
    KaitaiType top = needsEntry ? entry(root) : requireNonNull(built.get(root.name()));
    Notes.Topic bytes = Notes.Topic.of(root, Aspect.BYTES);
    if (types.notes().isWanted(bytes)) {
      top.instance(types.idOf(bytes), "pos: 0\nsize-eos: true\n");
    }
    String nested =
        catalogue.outermostFirst().stream()
            .skip(needsEntry ? 0 : 1)
            .map(
                layout ->
                    Yaml.block(
                        types.nameOf(layout.name()),
                        docOf(layout) + requireNonNull(built.get(layout.name())).render()))
            .collect(Collectors.joining());
    String enums =
        catalogue.enums().stream()
            .filter(enumeration -> !enumeration.constants().isEmpty())
            .map(this::enumeration)
            .collect(Collectors.joining());
    String meta =
        Yaml.pair(
                "id",
                needsEntry
                    ? types.claim(types.nameOf(root.name()) + "_file")
                    : types.nameOf(root.name()))
            + Yaml.pair("title", catalogue.titleOf(root.name()))
            + "ks-version: '0.11'\n"
            + Yaml.pair("endian", KaitaiTypes.suffixOf(types.usualOrder()));
    return "# %s\n".formatted(catalogue.provenance())
        + catalogue.letters().stream().map(line -> "# " + line + "\n").collect(Collectors.joining())
        + Yaml.block("meta", meta)
        + docOf(root)
        + top.render()
        + Yaml.block("types", nested + types.helpers())
        + Yaml.block("enums", enums);
  }

  private KaitaiType entry(Layout root) {
    KaitaiType entry = new KaitaiType(types, KaitaiTypes.memberScope(), true);
    List<String> givens = new KaitaiStruct(root, types).addGivens(entry);
    Function<Aspect, Spelled> context =
        aspect -> Spelled.named(aspect == Aspect.FILE_END ? "_io.size" : "0", Spelled.PLACE);
    entry.field("body", Yaml.pair("type", KaitaiPart.useOf(types, root, context, givens)));
    return entry;
  }

  private static String docOf(Layout layout) {
    return Yaml.doc(String.join("\n\n", Comments.paragraphs(layout.doc())));
  }

  private String enumeration(Enumeration enumeration) {
    Map<String, String> ids = KaitaiTypes.constantsOf(enumeration);
    StringBuilder constants = new StringBuilder();
    for (Enumeration.Constant constant : enumeration.constants()) {
      String id = requireNonNull(ids.get(constant.name()));
      boolean keepsName = id.toUpperCase(Locale.ROOT).equals(constant.name());
      String original = keepsName ? "" : Yaml.pair("-orig-id", constant.name());
      String more = original + Yaml.doc(Comments.line(constant.doc()));
      String value =
          more.isEmpty()
              ? " " + Yaml.scalar(id) + "\n"
              : "\n" + (Yaml.pair("id", id) + more).indent(2);
      constants.append(Yaml.integer(constant.firstCode())).append(':').append(value);
    }
    return Yaml.block(types.nameOf(enumeration.name()), constants.toString());
  }
}
