package dev.slotwise.convert.export;

import static java.util.Objects.requireNonNull;

import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** A {@code .ksy} file: the root at the top, and the other layouts and the enums below it. */
final class KaitaiSpec {
  private final Catalogue catalogue;
  private final KaitaiTypes types;

  KaitaiSpec(Catalogue catalogue, Notes notes) {
    this.catalogue = catalogue;
    types = new KaitaiTypes(catalogue, notes);
  }

  Keys build() {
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
      top.instance(types.idOf(bytes), Keys.of("pos", 0).and(KaitaiKeys.TO_THE_END));
    }
    List<Keys> nested =
        catalogue.outermostFirst().stream()
            .skip(needsEntry ? 0 : 1)
            .map(
                layout ->
                    Keys.of(
                        types.nameOf(layout.name()),
                        docOf(layout).and(requireNonNull(built.get(layout.name())).keys())))
            .toList();
    List<Keys> enums =
        catalogue.enums().stream()
            .filter(enumeration -> !enumeration.constants().isEmpty())
            .map(this::enumeration)
            .toList();
    String name = types.nameOf(root.name());
    Keys meta =
        Keys.of("id", needsEntry ? types.claim(name + "_file") : name)
            .and("title", catalogue.titleOf(root.name()))
            .and("ks-version", "0.11")
            .and("endian", KaitaiTypes.suffixOf(types.usualOrder()));
    return Keys.comments(List.of(catalogue.provenance()))
        .and(Keys.comments(catalogue.letters()))
        .and("meta", meta)
        .and(docOf(root))
        .and(top.keys())
        .and(Keys.section("types", Keys.joined(nested).and(types.helpers())))
        .and(Keys.section("enums", Keys.joined(enums)));
  }

  private KaitaiType entry(Layout root) {
    KaitaiType entry = new KaitaiType(types, KaitaiTypes.memberScope(), true);
    List<String> givens = new KaitaiStruct(root, types).addGivens(entry);
    Function<Aspect, Spelled> context =
        aspect -> Spelled.named(aspect == Aspect.FILE_END ? "_io.size" : "0", Spelled.PLACE);
    entry.field("body", Keys.of("type", KaitaiPart.useOf(types, root, context, givens)));
    return entry;
  }

  private static Keys docOf(Layout layout) {
    return KaitaiKeys.doc(String.join("\n\n", Comments.paragraphs(layout.doc())));
  }

  private Keys enumeration(Enumeration enumeration) {
    Map<String, String> ids = KaitaiTypes.constantsOf(enumeration);
    List<Keys> constants = new ArrayList<>();
    for (Enumeration.Constant constant : enumeration.constants()) {
      String id = requireNonNull(ids.get(constant.name()));
      boolean keepsName = id.toUpperCase(Locale.ROOT).equals(constant.name());
      Keys original = keepsName ? Keys.NONE : Keys.of("-orig-id", constant.name());
      Keys more = original.and(KaitaiKeys.doc(Comments.line(constant.doc())));
      Yaml value = more.isEmpty() ? new Yaml.Text(id) : Keys.of("id", id).and(more);
      constants.add(Keys.of(Yaml.integer(constant.firstCode()), value));
    }
    return Keys.of(types.nameOf(enumeration.name()), Keys.joined(constants));
  }
}
