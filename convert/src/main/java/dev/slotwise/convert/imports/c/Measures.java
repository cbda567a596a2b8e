package dev.slotwise.convert.imports.c;

import dev.slotwise.convert.imports.c.FieldTypes.Probed;
import dev.slotwise.schema.Endian;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The numbers that clang works out for the target: sizes, signs, offsets and enum values. */
final class Measures {
  private final Map<Tag, String> objects;
  private final Map<String, Long> values = new HashMap<>();
  private final Map<Tag, Placement> placements = new HashMap<>();

  /** Measures some structs and all that they hold. */
  Measures(Header header, Declarations declarations, FieldTypes types, List<Tag> roots)
      throws IOException {
    objects = declarations.objects();
    List<Tag> records =
        Stream.concat(roots.stream(), types.heldBy(roots).stream())
            .distinct()
            .filter(objects::containsKey)
            .toList();
    Set<String> questions = new LinkedHashSet<>(List.of(Header.IS_BIG_ENDIAN));
    StringBuilder source = new StringBuilder();
    for (int i = 0; i < records.size(); i++) {
      // The name of a holder tells its placement from the others, and sizeof makes clang lay it
      // out.
      source.append(
          "struct %s%s { __typeof__(%s) held; };\n"
              .formatted(Placement.HOLDER, i, objects.get(records.get(i))));
      questions.add(size("struct " + Placement.HOLDER + i));
      questions.add(size(objectOf(records.get(i))));
    }
    records.stream()
        .flatMap(tag -> types.within(tag).stream())
        .distinct()
        .forEach(probed -> ask(probed, questions));
    List<String> asked = List.copyOf(questions);
    source.append("enum " + Header.PROBE + " : long long {\n");
    for (int i = 0; i < asked.size(); i++) {
      source.append("slotwise_value_%s = (long long)(%s),\n".formatted(i, asked.get(i)));
    }
    Header.Answer answer = header.probe(source + "};\n");
    List<Node> constants = answer.tree().all("EnumConstantDecl");
    for (int i = 0; i < asked.size(); i++) {
      values.put(asked.get(i), constants.get(i).number().orElseThrow().longValue());
    }
    for (int i = 0; i < records.size(); i++) {
      placements.put(
          records.get(i),
          Objects.requireNonNull(answer.placements().get(Placement.HOLDER + i)).members().get(0));
    }
  }

  Endian order() {
    return valueOf(Header.IS_BIG_ENDIAN) == 0 ? Endian.LITTLE_ENDIAN : Endian.BIG_ENDIAN;
  }

  Placement placementOf(Tag record) {
    return Objects.requireNonNull(placements.get(record));
  }

  long sizeOf(Tag record) {
    return valueOf(size(objectOf(record)));
  }

  long elementSizeOf(Probed probed) {
    return valueOf(size(probed.element()));
  }

  boolean isSigned(Probed probed) {
    return probed.type().sort().hasSign() && valueOf(sign(probed)) != 0;
  }

  long codeOf(Node constant) {
    return valueOf(constant.name());
  }

  private static void ask(Probed probed, Set<String> questions) {
    questions.add(size(probed.element()));
    if (probed.type().sort().hasSign()) {
      questions.add(sign(probed));
    }
    probed
        .type()
        .tag()
        .ifPresent(tag -> tag.constants().forEach(constant -> questions.add(constant.name())));
  }

  private static String size(String operand) {
    return "sizeof(" + operand + ")";
  }

  /** The comma drops {@code _Atomic}, to which C casts nothing. */
  private static String sign(Probed probed) {
    return "(__typeof__(((void)0, " + probed.element() + ")))-1 < 0";
  }

  private String objectOf(Tag record) {
    return Objects.requireNonNull(objects.get(record));
  }

  private long valueOf(String question) {
    return Objects.requireNonNull(values.get(question), question);
  }
}
