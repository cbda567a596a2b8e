package dev.slotwise.convert.export;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The functions of one layout in C: its getters, conditions and derived values. */
record CFunctions(
    Layout layout, String title, Function<QualifiedName, String> tags, Identifiers globals) {
  /** Returns the functions for a slot or a derived value, each after its comment. */
  List<String> of(Slot slot) {
    String about = Meanings.after(Comments.line(slot.doc()), layout, slot);
    if (slot.isDerived()) {
      String type = slot.kind() == Kind.BOOLEAN ? "bool" : "int64_t";
      return List.of(
          comment(slot.name(), about)
              + FixedFormulas.derivation(layout, slot, new CDialect())
                  .map(value -> function(type, name("get", slot.name()), value))
                  .orElse(""));
    }
    List<String> functions = new ArrayList<>();
    Slot stored = Catalogue.storedForm(slot);
    CSlot plain = new CSlot(layout, stored, tags);
    plain
        .valueOf(slot)
        .ifPresent(
            value -> {
              String name = slot.name() + value.suffix();
              functions.add(
                  comment(name, about)
                      + getter(
                          stored,
                          name,
                          (form, id) -> form.getter(id, form.valueOf(slot).orElseThrow())));
            });
    functions.add(
        comment(stored.name(), functions.isEmpty() ? about : "As it is stored.")
            + getter(stored, stored.name(), CSlot::getter));
    FixedFormulas.condition(layout, slot, new CDialect())
        .map(test -> function("bool", name("has", slot.name()), test))
        .ifPresent(test -> functions.add("/* Whether its condition holds. */\n" + test));
    return functions;
  }

  /** Where the file decides the byte order, a getter is told it, and calls one of two others. */
  private String getter(Slot stored, String member, BiFunction<CSlot, String, String> render) {
    String name = name("get", member);
    if (!Catalogue.orderVaries(layout, stored) || stored.kind() == Kind.UUID) {
      return render.apply(new CSlot(layout, stored, tags), name);
    }
    String big = globals.claim(name + "_be");
    String little = globals.claim(name + "_le");
    String inBig = render.apply(new CSlot(layout.inOrder(Endian.BIG_ENDIAN), stored, tags), big);
    List<String> indexes =
        IntStream.range(0, stored.dimensions().size()).mapToObj(d -> "index_" + d).toList();
    String arguments =
        "self" + indexes.stream().map(index -> ", " + index).collect(Collectors.joining());
    return inBig
        + render.apply(new CSlot(layout.inOrder(Endian.LITTLE_ENDIAN), stored, tags), little)
        + "%s%s(const struct %s *self%s, bool big_endian) {\n  return big_endian ? %s(%s) : %s(%s);\n}\n"
            .formatted(
                inBig.substring(0, inBig.indexOf(big + "(")),
                name,
                tags.apply(layout.name()),
                indexes.stream().map(index -> ", size_t " + index).collect(Collectors.joining()),
                big,
                arguments,
                little,
                arguments);
  }

  private String comment(String name, String about) {
    return Comments.labelled(title + "." + name, about) + "\n";
  }

  private String name(String verb, String member) {
    return globals.claim(
        Identifiers.snake(tags.apply(layout.name()))
            + "_"
            + verb
            + "_"
            + Identifiers.snake(member));
  }

  private String function(String type, String name, String value) {
    return "static inline %s %s(const struct %s *self) {\n%s  return %s;\n}\n"
        .formatted(
            type,
            name,
            tags.apply(layout.name()),
            value.contains("*)self") ? "" : "  (void)self;\n",
            value);
  }
}
