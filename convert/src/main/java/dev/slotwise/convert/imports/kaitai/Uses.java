package dev.slotwise.convert.imports.kaitai;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    for (KsyType type :
        field.userTypes().flatMap(user -> field.owner.findType(user.path()).stream()).toList()) {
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
