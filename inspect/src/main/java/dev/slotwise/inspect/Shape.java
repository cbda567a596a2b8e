package dev.slotwise.inspect;

import dev.slotwise.inspect.value.Codec;
import dev.slotwise.inspect.value.Codecs;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Region;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.Expressions;
import dev.slotwise.schema.expr.SealOrder;
import dev.slotwise.schema.expr.Term;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * A layout with its regions, codecs and terms, each worked out when it is first needed and shared
 * by all its nodes.
 */
final class Shape {
  /**
   * A slot or a derived value.
   *
   * @param codecs none for a layout, one for most values, and for a packed array one for each of
   *     the eight elements after which its bits repeat
   * @param computed a derived value, or what a checksum must hold
   */
  record Field(
      Slot slot,
      List<Codec> codecs,
      Optional<Term> condition,
      Optional<Term> computed,
      Optional<Term> checksumCondition) {
    static Field of(Layout owner, Slot slot) {
      return new Field(
          slot,
          IntStream.range(0, slot.isPacked() ? Byte.SIZE : 1)
              .mapToObj(element -> Codecs.of(owner, slot, element))
              .flatMap(Optional::stream)
              .toList(),
          Expressions.condition(owner, slot),
          Expressions.derivation(owner, slot).or(() -> Expressions.checksum(owner, slot)),
          Expressions.checksumCondition(owner, slot));
    }
  }

  final Layout layout;
  final List<Slot> members;
  final List<Slot> sealOrder;
  final int sealPasses;
  private final Map<String, Slot> byName = new HashMap<>();
  private final Map<String, Field> fields = new ConcurrentHashMap<>();

  private final Map<QualifiedName, Shape> known;
  private volatile List<Region> regions = List.of();

  private Shape(Layout layout, Map<QualifiedName, Shape> known) {
    this.layout = layout;
    this.known = known;
    boolean hasChecksums = layout.holdsChecksum();
    this.sealOrder = hasChecksums ? SealOrder.of(layout) : List.of();
    this.sealPasses = hasChecksums ? SealOrder.passes(layout) : 0;
    this.members = layout.members();
    for (Slot slot : members) {
      byName.put(slot.name(), slot);
    }
  }

  static Shape of(Layout root) {
    return new Shape(root, new ConcurrentHashMap<>());
  }

  /** Returns the slot or derived value of a name. */
  Optional<Slot> member(String name) {
    return Optional.ofNullable(byName.get(name));
  }

  Field fieldOf(Slot slot) {
    return fields.computeIfAbsent(slot.name(), name -> Field.of(layout, slot));
  }

  List<Region> regions() {
    if (regions.isEmpty()) {
      regions = layout.regions();
    }
    return regions;
  }

  Shape nestedIn(Slot slot) {
    Layout nested = slot.layout();
    return known.computeIfAbsent(nested.name(), name -> new Shape(nested, known));
  }
}
