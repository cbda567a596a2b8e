package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.schema.Limits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One type that a field may have. A field without a switch has just one.
 *
 * @param name the type's own name
 * @param keys the values that choose it; none if it is what remains
 */
record Case(String name, Data data, List<Formula> keys) {
  static Case only(Data data) {
    return new Case("", data, List.of());
  }

  /** Returns the cases of a switch, one for each type, with what remains last. */
  static List<Case> allOf(Yaml cases) {
    Map<String, List<Yaml.Entry>> byType = new LinkedHashMap<>();
    for (Yaml.Entry entry : cases.pairs()) {
      byType.computeIfAbsent(entry.value().text(), type -> new ArrayList<>()).add(entry);
    }
    if (byType.isEmpty() || byType.size() > Limits.PARTS) {
      throw new Obstacle(cases.line(), "A switch must have from 1 to " + Limits.PARTS + " types.");
    }
    return byType.values().stream()
        .map(Case::of)
        .sorted(Comparator.comparing(choice -> choice.keys.isEmpty()))
        .toList();
  }

  private static Case of(List<Yaml.Entry> entries) {
    Yaml type = entries.get(0).value();
    Data data = Data.of(type, Field.Role.SEQ);
    List<Yaml> keys = entries.stream().map(Yaml.Entry::key).toList();
    return new Case(
        data instanceof Data.User user ? user.path().get(user.path().size() - 1) : type.text(),
        data,
        keys.stream().anyMatch(key -> key.text().equals("_"))
            ? List.of()
            : keys.stream().map(Formula::of).toList());
  }
}
