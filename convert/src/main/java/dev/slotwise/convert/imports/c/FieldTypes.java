package dev.slotwise.convert.imports.c;

import dev.slotwise.convert.imports.c.Tag.Field;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The type of every member. Clang prints that as mere text, but as a tree for a typedef of it. */
final class FieldTypes {
  /**
   * A type that one or more members have.
   *
   * @param spelling how C code after the header can name it
   */
  record Probed(CType type, String spelling) {
    /** Returns a C expression for such a value, or for one element of such an array. */
    String element() {
      return "(*(" + spelling + " *)0)" + "[0]".repeat(type.lengths().size());
    }
  }

  /** Members that agree in these have the same type, and share a probe. */
  private record Key(String type, Optional<Tag> defined, boolean isFar) {}

  private record Sharers(String spelling, List<Field> fields) {}

  private final IdentityHashMap<Field, Probed> types = new IdentityHashMap<>();

  FieldTypes(Header header, Declarations declarations) throws IOException {
    Map<Key, Sharers> probes = new LinkedHashMap<>();
    declarations
        .objects()
        .forEach(
            (tag, object) -> {
              for (Field field : tag.fields()) {
                if (field.isAnonymous() && field.defined().isPresent()) {
                  types.put(
                      field,
                      new Probed(CType.of(field.defined().get()), "__typeof__(" + object + ")"));
                } else if (field.isAnonymous() || !field.name().isEmpty()) {
                  Key key =
                      new Key(
                          field.node().type(), field.defined(), declarations.isFar(field.node()));
                  probes
                      .computeIfAbsent(
                          key, first -> new Sharers(spelling(object, field), new ArrayList<>()))
                      .fields()
                      .add(field);
                }
              }
            });
    List<Sharers> asked = List.copyOf(probes.values());
    String typedefs =
        IntStream.range(0, asked.size())
            .mapToObj(i -> "typedef %s slotwise_type_%s;\n".formatted(asked.get(i).spelling(), i))
            .collect(Collectors.joining());
    Node function = header.probe("void %s(void) {\n%s}\n".formatted(Header.PROBE, typedefs)).tree();
    List<Node> answers = function.all("CompoundStmt").get(0).inner();
    for (int i = 0; i < asked.size(); i++) {
      Sharers sharers = asked.get(i);
      Node tree = answers.get(i).all("TypedefDecl").get(0).innerType().orElseThrow();
      Probed probed =
          new Probed(declarations.resolve(tree, sharers.fields().get(0)), sharers.spelling());
      sharers.fields().forEach(field -> types.put(field, probed));
    }
  }

  /** Returns the type of a member, unless it is a bit field without a name. */
  Optional<Probed> of(Field field) {
    return Optional.ofNullable(types.get(field));
  }

  /** Returns the types of the members of a struct or union. */
  List<Probed> within(Tag tag) {
    return tag.fields().stream().flatMap(field -> of(field).stream()).toList();
  }

  /** Returns the structs and unions that these hold at any depth. */
  Set<Tag> heldBy(Collection<Tag> holders) {
    Set<Tag> held = new LinkedHashSet<>();
    Deque<Tag> open = new ArrayDeque<>(holders);
    while (!open.isEmpty()) {
      within(open.remove()).stream()
          .flatMap(probed -> probed.type().record().stream())
          .filter(held::add)
          .forEach(open::add);
    }
    return held;
  }

  private static String spelling(String object, Field field) {
    if (field.isAnonymous()) {
      return "__typeof__(" + field.node().type() + ")";
    }
    // C gives the type of a bit field only for its value, which the comma makes of it.
    return (field.node().isBitField() ? "__typeof__(((void)0, %s.%s))" : "__typeof__(%s.%s)")
        .formatted(object, field.name());
  }
}
