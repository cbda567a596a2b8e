package dev.slotwise.convert.imports.kaitai;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Which fields hold which types. */
final class Uses {
  private final Map<KsyType, List<Field>> holders = new HashMap<>();
  private final Map<KsyType, List<KsyType>> held = new HashMap<>();

  Uses(List<KsyType> specs) {
    for (KsyType type : specs.stream().flatMap(spec -> spec.withAllInner().stream()).toList()) {
      Stream.concat(type.seq.stream(), type.instances.stream()).forEach(this::add);
    }
  }

  private void add(Field field) {
    for (KsyType type : field.heldTypes().toList()) {
      holders.computeIfAbsent(type, key -> new ArrayList<>()).add(field);
      held.computeIfAbsent(field.owner, key -> new ArrayList<>()).add(type);
    }
  }

  List<Field> of(KsyType type) {
    return holders.getOrDefault(type, List.of());
  }

  /** Kaitai passes {@code _root} and {@code _parent} only within one spec. */
  List<Field> withinSpec(KsyType type) {
    return of(type).stream().filter(field -> field.owner.spec().equals(type.spec())).toList();
  }

  List<KsyType> heldBy(KsyType type) {
    return held.getOrDefault(type, List.of());
  }

  /** Returns a type and all that it holds, at any depth. */
  Set<KsyType> withAllHeld(KsyType type) {
    return reachable(List.of(type), next -> heldBy(next).stream());
  }

  /** Returns a type and all that hold it, at any depth. */
  Set<KsyType> withAllHolders(KsyType type) {
    return reachable(List.of(type), next -> of(next).stream().map(field -> field.owner));
  }

  /** Returns the starts, and all that any number of steps lead to. */
  static <T> Set<T> reachable(Collection<T> starts, Function<T, Stream<T>> step) {
    Set<T> found = new HashSet<>(starts);
    Deque<T> waiting = new ArrayDeque<>(found);
    while (!waiting.isEmpty()) {
      step.apply(waiting.remove()).filter(found::add).forEach(waiting::add);
    }
    return found;
  }

  /** Returns the type of {@code _parent}, if that is always the one holder. */
  Optional<KsyType> parentOf(KsyType type) {
    List<Field> fields = withinSpec(type);
    List<KsyType> parents = fields.stream().map(field -> field.owner.scope()).distinct().toList();
    boolean isPassedAnother =
        fields.stream().anyMatch(field -> field.node.get("parent").isPresent());
    return parents.size() == 1 && !type.isSpec() && !isPassedAnother
        ? Optional.of(parents.get(0))
        : Optional.empty();
  }

  /** Returns whether a type's stream always starts where the type does. */
  boolean startsItsStream(KsyType type) {
    return of(type).stream().allMatch(Field::isSized);
  }
}
