package dev.slotwise.convert.export;

import static java.util.Objects.requireNonNull;

import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** A {@code .ksy} file: the root at the top, and the other layouts and the enums below it. */
final class KaitaiSpec {
  private final Catalogue catalogue;
  private final KaitaiTypes types;

  KaitaiSpec(Catalogue catalogue) {
    this.catalogue = catalogue;
    types = new KaitaiTypes(catalogue);
  }

  String render() {
    Map<QualifiedName, String> bodies = new HashMap<>();
    for (Layout layout : catalogue.innermostFirst()) {
      KaitaiStruct struct = KaitaiStruct.of(layout, types);
      if (struct.seeks()) {
        types.needsOwnStream(layout);
      }
      bodies.put(
          layout.name(),
          Yaml.doc(String.join("\n\n", Comments.paragraphs(layout.doc()))) + struct.render());
    }
    QualifiedName root = catalogue.root().name();
    String nested =
        catalogue.outermostFirst().stream()
            .skip(1)
            .map(Layout::name)
            .map(name -> Yaml.block(types.nameOf(name), requireNonNull(bodies.get(name))))
            .collect(Collectors.joining());
    String enums =
        catalogue.enums().stream()
            .filter(enumeration -> !enumeration.constants().isEmpty())
            .map(this::enumeration)
            .collect(Collectors.joining());
    String meta =
        Yaml.pair("id", types.nameOf(root))
            + Yaml.pair("title", catalogue.titleOf(root))
            + "ks-version: '0.11'\n"
            + Yaml.pair("endian", KaitaiTypes.suffixOf(types.usualOrder()));
    return "# %s\n".formatted(catalogue.provenance())
        + catalogue.letters().stream().map(line -> "# " + line + "\n").collect(Collectors.joining())
        + Yaml.block("meta", meta)
        + bodies.get(root)
        + Yaml.block("types", nested + types.helpers())
        + Yaml.block("enums", enums);
  }

  private String enumeration(Enumeration enumeration) {
    Identifiers names =
        new Identifiers(Keywords.OF_KAITAI, "_value", KaitaiTypes::withoutUnderscores);
    StringBuilder constants = new StringBuilder();
    for (Enumeration.Constant constant : enumeration.constants()) {
      String id = names.claim(Identifiers.snake(constant.name()));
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
