package dev.slotwise.convert.imports.kaitai;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds where a spec counts a list that Kaitai is still reading, as an element does to learn its
 * own number. A layout would count the whole list. The search goes by names, so it may find more.
 */
final class GrowingLists {
  private static final Set<String> COUNTING = Set.of("size", "length", "last");

  private final Uses uses;
  private final Map<KsyType, Set<String>> listsAbove = new HashMap<>();
  private final Map<KsyType, Set<String>> askedEarly = new HashMap<>();

  GrowingLists(Uses uses) {
    this.uses = uses;
  }

  void requireNoneCountedBy(Field field) {
    for (Formula formula : field.formulas().toList()) {
      for (Expr expr : formula.expr().withAllInner()) {
        if (expr.form() == Expr.Form.ATTRIBUTE
            && COUNTING.contains(expr.text())
            && listsAbove
                .computeIfAbsent(field.owner, this::listsHolding)
                .contains(expr.operand(0).text())
            && (expr.operand(0).form() == Expr.Form.ATTRIBUTE || Wrappers.isWrapper(field.owner))
            && isWorkedOutEarly(field)) {
          throw new Obstacle(
              formula.line(),
              "counts " + expr.operand(0).text() + " while Kaitai is still reading that list");
        }
      }
    }
  }

  private Set<String> listsHolding(KsyType type) {
    return uses.withAllHolders(type).stream()
        .flatMap(holder -> uses.of(holder).stream())
        .filter(field -> field.isRepeated)
        .map(field -> field.id)
        .collect(Collectors.toSet());
  }

  /** An instance waits until it is asked for, which a sequence may do. */
  private boolean isWorkedOutEarly(Field field) {
    return field.role == Field.Role.SEQ
        || askedEarly
            .computeIfAbsent(field.owner.spec(), GrowingLists::askedBySequences)
            .contains(field.id);
  }

  private static Set<String> askedBySequences(KsyType spec) {
    List<KsyType> types = spec.withAllInner();
    Map<String, List<Field>> instances =
        types.stream()
            .flatMap(type -> type.instances.stream())
            .collect(Collectors.groupingBy(field -> field.id));
    Stream<Field> early =
        types.stream()
            .flatMap(type -> type.fields().stream())
            .filter(field -> field.role == Field.Role.SEQ || field.isRepeated);
    return Uses.reachable(
        early.flatMap(Field::words).toList(),
        name -> instances.getOrDefault(name, List.of()).stream().flatMap(Field::words));
  }
}
