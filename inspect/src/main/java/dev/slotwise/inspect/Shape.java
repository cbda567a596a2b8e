package dev.slotwise.inspect;

import dev.slotwise.inspect.value.Codec;
import dev.slotwise.inspect.value.Codecs;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Region;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.expr.Expressions;
import dev.slotwise.schema.expr.PartTerms;
import dev.slotwise.schema.expr.SealOrder;
import dev.slotwise.schema.expr.Term;
import java.lang.ref.SoftReference;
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
   * A member of the layout.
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
      Optional<Term> checksumCondition,
      Optional<Plan> plan) {
    private static Field of(Layout owner, Slot slot) {
      return new Field(
          slot,
          codecsOf(owner, slot),
          Expressions.condition(owner, slot),
          Expressions.derivation(owner, slot).or(() -> Expressions.checksum(owner, slot)),
          Expressions.checksumCondition(owner, slot),
          slot.isPart() ? Optional.of(Plan.of(owner, slot)) : Optional.empty());
    }

    /** Returns the same place, read as what is stored there. */
    private Field stored(Layout owner) {
      Slot raw = slot.asStored();
      return new Field(
          raw, codecsOf(owner, raw), condition, Optional.empty(), Optional.empty(), plan);
    }

    private static List<Codec> codecsOf(Layout owner, Slot slot) {
      return IntStream.range(0, slot.isPacked() ? Byte.SIZE : 1)
          .mapToObj(element -> Codecs.of(owner, slot, element))
          .flatMap(Optional::stream)
          .toList();
    }
  }

  /** What lies anywhere below a layout. */
  private record Below(boolean pointers, boolean checksums) {}

  /** A program often opens many buffers in a row through one layout. */
  private static volatile SoftReference<Shape> latest = new SoftReference<>(null);

  final Layout layout;
  final List<Slot> members;
  final List<Slot> tail;
  final boolean hasParts;
  final List<Slot> sealOrder;
  final int sealPasses;

  /** The condition that decides the byte order, if the file does. */
  final Optional<Term> bigEndianWhen;

  private final Map<String, Slot> byName = new HashMap<>();
  private final Map<String, Field> fields = new ConcurrentHashMap<>();
  private final Map<Endian, Shape> ordered = new ConcurrentHashMap<>();
  private final Map<QualifiedName, Shape> known;
  private volatile List<Region> regions = List.of();
  private volatile long gapBytes = -1;
  private volatile Optional<Below> below = Optional.empty();

  private Shape(Layout layout, Map<QualifiedName, Shape> known) {
    this.layout = layout;
    this.known = known;
    this.hasParts = layout.hasParts();
    this.tail = hasParts ? layout.tail() : List.of();
    boolean hasChecksums = hasParts || layout.holdsChecksum();
    this.sealOrder = hasChecksums ? SealOrder.of(layout) : List.of();
    this.sealPasses = hasChecksums ? SealOrder.passes(layout) : 0;
    this.bigEndianWhen =
        layout.bigEndianWhen().isEmpty() ? Optional.empty() : Expressions.bigEndianWhen(layout);
    this.members = layout.members();
    for (Slot slot : members) {
      byName.put(slot.name(), slot);
    }
  }

  @SuppressWarnings(
      "ReferenceEquality") // Comparing two whole layouts would cost more than it saves.
  static Shape of(Layout root) {
    Shape shape = latest.get();
    if (shape == null || shape.layout != root) {
      shape = new Shape(root, new ConcurrentHashMap<>());
      latest = new SoftReference<>(shape);
    }
    return shape;
  }

  /** Returns the member of a name. */
  Optional<Slot> member(String name) {
    return Optional.ofNullable(byName.get(name));
  }

  /**
   * Returns the field of a member, or of its stored form. The member is found by its name, since an
   * expression may know it from a layout that this one refines.
   */
  Field fieldOf(Slot slot) {
    Field field = fields.get(slot.name());
    if (field == null) {
      Slot own = byName.get(slot.name());
      field =
          own != null
              ? Field.of(layout, own)
              : fieldOf(storedAs(slot.name()).orElseThrow()).stored(layout);
      fields.put(slot.name(), field);
    }
    return field;
  }

  /** Returns the member whose stored form has a name, as {@code month} has {@code monthCode}. */
  Optional<Slot> storedAs(String name) {
    return members.stream().filter(slot -> slot.storedName().equals(Optional.of(name))).findFirst();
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

  /** Returns the bytes of its gaps, and of those in the layouts that its slots hold. */
  long gapBytes() {
    if (gapBytes < 0) {
      gapBytes =
          layout.unnamed().stream().mapToLong(Span::size).sum()
              + layout.slots().stream()
                  .filter(slot -> slot.kind() == Kind.LAYOUT && !slot.overlay())
                  .mapToLong(slot -> slot.count() * nestedIn(slot).gapBytes())
                  .sum();
    }
    return gapBytes;
  }

  Shape inOrder(Endian order) {
    return ordered.computeIfAbsent(order, found -> new Shape(layout.inOrder(found), known));
  }

  /** Returns whether anything below it may lie outside its own head and tail. */
  boolean reachesPointer() {
    return hasParts && below().pointers();
  }

  boolean reachesChecksum() {
    return below().checksums();
  }

  private Below below() {
    if (below.isEmpty()) {
      boolean pointers =
          hasParts
              && layout.reachable(Slot::isStored).stream()
                  .anyMatch(
                      held ->
                          held.parts().stream()
                              .anyMatch(
                                  part ->
                                      Plan.reachOf(new PartTerms(held, part))
                                          == Way.Reach.POINTER));
      below = Optional.of(new Below(pointers, layout.reachesChecksum()));
    }
    return below.get();
  }
}
