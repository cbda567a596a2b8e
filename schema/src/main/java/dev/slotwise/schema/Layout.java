package dev.slotwise.schema;

import dev.slotwise.schema.ValueType.NestedType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A fixed binary layout, with all that it inherits. Slots, gaps and magic are in file order.
 *
 * @param partial whether the format is still being explored
 * @param parents the layouts that this one refines
 * @param gaps the declared gaps; {@link #unnamed} has the implied ones too
 */
public record Layout(
    QualifiedName name,
    int size,
    Optional<Endian> order,
    boolean partial,
    List<QualifiedName> parents,
    List<Slot> slots,
    List<Gap> gaps,
    List<Magic> magic,
    String doc,
    Position position) {

  public Layout {
    parents = List.copyOf(parents);
    slots = slots.stream().sorted(Slot.FILE_ORDER).toList();
    gaps = gaps.stream().sorted(Comparator.comparingInt(gap -> gap.span().offset())).toList();
    magic = magic.stream().sorted(Comparator.comparingInt(Magic::offset)).toList();
  }

  /** Starts a layout of so many bytes. */
  public static LayoutBuilder builder(QualifiedName name, int size) {
    return new LayoutBuilder(name, size);
  }

  public Span span() {
    return new Span(0, size);
  }

  /**
   * Returns whether bytes that nothing owns are gaps. That holds for a refinement too: its parent
   * added up, so whatever is left over was a gap there.
   */
  public boolean impliesGaps() {
    return partial || !parents.isEmpty();
  }

  /** Returns the runs of bytes that no slot or magic owns. */
  public List<Span> unnamed() {
    Stream<Span> named = slots.stream().filter(slot -> !slot.overlay()).map(Slot::span);
    return span().without(Stream.concat(named, magic.stream().map(Magic::span)).toList());
  }

  /**
   * Returns the slots, gaps and magic in file order. In a layout that has passed the rules, they
   * cover each byte exactly once. Neighbouring gaps are joined into one.
   */
  public List<Region> regions() {
    List<Region> regions = new ArrayList<>(SlotGroup.of(slots));
    regions.addAll(magic);
    unnamed().forEach(span -> regions.add(new Gap(span, position)));
    regions.sort(Comparator.comparingInt(region -> region.span().offset()));
    return List.copyOf(regions);
  }

  public List<Slot> overlays() {
    return slots.stream().filter(Slot::overlay).toList();
  }

  /** Returns where the bits of a slot lie, for a slot that is stored as a number. */
  public StoredBits bitsOf(Slot slot) {
    StoredBits whole = StoredBits.whole(slot.elementSize(), orderOf(slot));
    StoredBits bits = whole.under(slot.mask().orElse(whole.mask()));
    return slot.width().signed() ? bits.asSigned() : bits;
  }

  /**
   * Returns the byte order of a slot. The rules let it go unstated only where it makes no
   * difference.
   */
  public Endian orderOf(Slot slot) {
    return slot.order().or(this::order).orElse(Endian.LITTLE_ENDIAN);
  }

  /** Returns how many levels of layouts lie below this one. */
  public int depth() {
    return slots.stream()
        .flatMap(slot -> slot.nested().stream())
        .mapToInt(NestedType::depth)
        .max()
        .orElse(0);
  }

  /** Returns whether opening this layout checks any magic, its own or nested. */
  public boolean holdsMagic() {
    return !magic.isEmpty() || slots.stream().anyMatch(Slot::holdsMagic);
  }

  /** Returns the layouts that slots hold directly, each once, in file order. */
  public List<Layout> nestedLayouts() {
    Map<QualifiedName, Layout> nested = new LinkedHashMap<>();
    for (Slot slot : slots) {
      slot.nested().ifPresent(type -> nested.putIfAbsent(type.layout().name(), type.layout()));
    }
    return List.copyOf(nested.values());
  }

  /** Returns this layout and all below it, each once, and each after those that it nests. */
  public List<Layout> withAllNested() {
    Map<QualifiedName, Layout> found = new LinkedHashMap<>();
    collectInto(found);
    return List.copyOf(found.values());
  }

  private void collectInto(Map<QualifiedName, Layout> found) {
    if (!found.containsKey(name)) {
      nestedLayouts().forEach(nested -> nested.collectInto(found));
      found.put(name, this);
    }
  }
}
