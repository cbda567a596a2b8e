package dev.slotwise.convert.imports.kaitai;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds when a value instance reads {@code _io.pos}. Kaitai works an instance out when it is first
 * asked for, so specs save a position by naming the instance in a field of the sequence.
 */
final class Marks {
  private final Uses uses;
  private final Map<Field, Optional<Field>> asking = new HashMap<>();

  Marks(Uses uses) {
    this.uses = uses;
  }

  /** Returns the field at whose start an instance reads the position, if that is certain. */
  Optional<Field> fieldThatAsksFor(Field instance) {
    return instance.value.filter(Formula::readsPosition).isPresent()
        ? asking.computeIfAbsent(instance, this::search)
        : Optional.empty();
  }

  Set<Field> markedIn(KsyType type) {
    return type.instances.stream()
        .flatMap(instance -> fieldThatAsksFor(instance).stream())
        .collect(Collectors.toSet());
  }

  private Optional<Field> search(Field instance) {
    KsyType type = instance.owner;
    Set<String> needing = withAllThatNeedIt(instance);
    List<Field> earlier =
        type.seq.stream().takeWhile(field -> field.words().noneMatch(needing::contains)).toList();
    return type.seq.stream()
        .skip(earlier.size())
        .findFirst()
        .filter(
            field ->
                firstFormulaOf(field)
                    .filter(first -> alwaysReads(first.expr(), instance.id))
                    .isPresent())
        .filter(field -> !isMentionedBelow(earlier, needing));
  }

  private static Optional<Formula> firstFormulaOf(Field field) {
    return field.condition.or(
        () ->
            field.isRepeated
                ? field.count
                : field.size.filter(size -> !field.data().isNumber() && !field.isSwitch()));
  }

  private static Set<String> withAllThatNeedIt(Field instance) {
    Map<String, List<String>> readers = new HashMap<>();
    for (Field other : instance.owner.instances) {
      other
          .words()
          .forEach(word -> readers.computeIfAbsent(word, key -> new ArrayList<>()).add(other.id));
    }
    return Uses.reachable(
        List.of(instance.id), name -> readers.getOrDefault(name, List.of()).stream());
  }

  /** A type that an earlier field holds may ask first, through its parent or the root. */
  private boolean isMentionedBelow(List<Field> earlier, Set<String> names) {
    List<KsyType> held = earlier.stream().flatMap(Field::heldTypes).toList();
    return Uses.reachable(held, type -> uses.heldBy(type).stream()).stream()
        .flatMap(type -> type.fields().stream())
        .flatMap(Field::words)
        .anyMatch(names::contains);
  }

  private static boolean alwaysReads(Expr expr, String name) {
    boolean maySkip =
        expr.form() == Expr.Form.CHOICE
            || expr.is(Expr.Form.INFIX, "and")
            || expr.is(Expr.Form.INFIX, "or");
    return expr.is(Expr.Form.NAME, name)
        || expr.operands().stream()
            .limit(maySkip ? 1 : 2)
            .anyMatch(operand -> alwaysReads(operand, name));
  }
}
