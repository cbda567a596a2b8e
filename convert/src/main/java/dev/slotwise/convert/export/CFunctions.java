package dev.slotwise.convert.export;

import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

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
              + Formulas.derivation(layout, slot, new CDialect())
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
              functions.add(comment(name, about) + plain.getter(name("get", name), value));
            });
    functions.add(
        comment(stored.name(), functions.isEmpty() ? about : "As it is stored.")
            + plain.getter(name("get", stored.name())));
    Formulas.condition(layout, slot, new CDialect())
        .map(test -> function("bool", name("has", slot.name()), test))
        .ifPresent(test -> functions.add("/* Whether its condition holds. */\n" + test));
    return functions;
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
