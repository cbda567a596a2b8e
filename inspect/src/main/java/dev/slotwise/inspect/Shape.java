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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** A layout with its regions, codecs and terms, worked out once and shared by all its nodes. */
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
  final List<Region> regions;
  final Map<String, Field> fields = new LinkedHashMap<>();
  final List<Slot> sealOrder;
  final int sealPasses;
  private final Map<QualifiedName, Shape> known;

  private Shape(Layout layout, Map<QualifiedName, Shape> known) {
    this.layout = layout;
    this.known = known;
    this.regions = layout.regions();
    this.sealOrder = SealOrder.of(layout);
    this.sealPasses = SealOrder.passes(layout);
    layout.members().forEach(slot -> fields.put(slot.name(), Field.of(layout, slot)));
  }

  static Shape of(Layout root) {
    return new Shape(root, new ConcurrentHashMap<>());
  }

  Shape nestedIn(Slot slot) {
    Layout nested = slot.layout();
    return known.computeIfAbsent(nested.name(), name -> new Shape(nested, known));
  }
}
