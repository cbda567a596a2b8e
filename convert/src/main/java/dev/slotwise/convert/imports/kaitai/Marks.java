package dev.slotwise.convert.imports.kaitai;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
    Set<KsyType> entered = new HashSet<>();
    for (Field field : type.seq) {
      Optional<Formula> first =
          field.condition.or(() -> field.isRepeated ? field.count : field.size);
      if (first.filter(formula -> alwaysReads(formula.expr(), instance.id)).isPresent()) {
        return Optional.of(field);
      }
      if (mentions(field, needing) || mentionsBelow(field, needing, entered)) {
        break;
      }
    }
    return Optional.empty();
  }

  private static Set<String> withAllThatNeedIt(Field instance) {
    Map<String, List<String>> readers = new HashMap<>();
    for (Field other : instance.owner.instances) {
      wordsOf(other)
          .forEach(word -> readers.computeIfAbsent(word, key -> new ArrayList<>()).add(other.id));
    }
    Set<String> needing = new HashSet<>();
    Deque<String> waiting = new ArrayDeque<>(List.of(instance.id));
    while (!waiting.isEmpty()) {
      String next = waiting.remove();
      if (needing.add(next)) {
        waiting.addAll(readers.getOrDefault(next, List.of()));
      }
    }
    return needing;
  }

  /** A type that an earlier field holds may ask first, through its parent or the root. */
  private boolean mentionsBelow(Field field, Set<String> names, Set<KsyType> entered) {
    Deque<KsyType> waiting = new ArrayDeque<>();
    field.userTypes().forEach(user -> field.owner.findType(user.path()).ifPresent(waiting::add));
    while (!waiting.isEmpty()) {
      KsyType next = waiting.remove();
      if (entered.add(next)) {
        if (next.fields().stream().anyMatch(inner -> mentions(inner, names))) {
          return true;
        }
        waiting.addAll(uses.heldBy(next));
      }
    }
    return false;
  }

  private static boolean mentions(Field field, Set<String> names) {
    return wordsOf(field).anyMatch(names::contains);
  }

  private static Stream<String> wordsOf(Field field) {
    return field
        .formulas()
        .flatMap(
            formula ->
                Stream.concat(formula.words(Expr.Form.NAME), formula.words(Expr.Form.ATTRIBUTE)));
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
