package dev.slotwise.schema;

import dev.slotwise.schema.ValueType.NestedType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A binary layout, with all that it inherits. Its size, slots, gaps and magic are its fixed head,
 * and are in file order. A member may be passed in any of the four lists, and moves to its own.
 *
 * @param bigEndianWhen the condition that decides the byte order, in place of {@code order}
 * @param partial whether the format is still being explored
 * @param parents all the layouts that this one refines, nearest first
 * @param parts the tail along its chain, and then the other parts
 * @param givens the values that the holder passes in, by name
 * @param derived the values that are computed, by name
 * @param gaps the declared gaps; {@link #unnamed} has the implied ones too
 */
public record Layout(
    QualifiedName name,
    int size,
    Optional<Endian> order,
    Optional<String> bigEndianWhen,
    boolean partial,
    List<QualifiedName> parents,
    List<Slot> slots,
    List<Slot> parts,
    List<Slot> givens,
    List<Slot> derived,
    List<Gap> gaps,
    List<Magic> magic,
    String doc,
    Position position) {

  public Layout {
    parents = List.copyOf(parents);
    List<Slot> members = joined(List.of(slots, parts, givens, derived));
    slots = new ArrayList<>();
    parts = new ArrayList<>();
    givens = new ArrayList<>();
    derived = new ArrayList<>();
    for (Slot member : members) {
      (member.isPart() ? parts : member.isGiven() ? givens : member.isDerived() ? derived : slots)
          .add(member);
    }
    slots = slots.stream().sorted(Slot.FILE_ORDER).toList();
    parts = parts.isEmpty() ? List.of() : Part.inOrder(parts);
    givens = byName(givens);
    derived = byName(derived);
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
    List<Region> regions = new ArrayList<>(SlotGroup.of(this));
    regions.addAll(magic);
    unnamed().forEach(span -> regions.add(new Gap(span, position)));
    regions.sort(Comparator.comparingInt(region -> region.span().offset()));
    return List.copyOf(regions);
  }

  public List<Slot> overlays() {
    return slots.stream().filter(Slot::overlay).toList();
  }

  /** Returns the slots, the parts, the givens and then the derived values. */
  public List<Slot> members() {
    return joined(List.of(slots, parts, givens, derived));
  }

  /** Returns the parts that follow the head and count in the layout's size, in file order. */
  public List<Slot> tail() {
    return parts.stream().filter(slot -> slot.part().isInTail()).toList();
  }

  /**
   * Returns whether it, or a layout in one of its slots, has parts or givens, and so knows its
   * file.
   */
  public boolean hasParts() {
    boolean found = !parts.isEmpty() || !givens.isEmpty();
    for (int i = 0; i < slots.size() && !found; i++) {
      found = slots.get(i).type() instanceof NestedType nested && nested.hasParts();
    }
    return found;
  }

  /** Returns whether it is the layout of that name, or refines it. */
  public boolean isA(QualifiedName other) {
    return name.equals(other) || parents.contains(other);
  }

  /** Returns a layout with {@code bigEndianWhen} as it is in a file of one order. */
  public Layout inOrder(Endian found) {
    return new Layout(
        name,
        size,
        Optional.of(found),
        bigEndianWhen,
        partial,
        parents,
        slots,
        parts,
        givens,
        derived,
        gaps,
        magic,
        doc,
        position);
  }

  /** Returns where the bits of a slot lie, for one that is stored as an integer or a float. */
  public StoredBits bitsOf(Slot slot) {
    return bitsOf(slot, 0);
  }

  /** Returns where the bits of an element lie, within its {@link Slot#spanOf}. */
  public StoredBits bitsOf(Slot slot, int element) {
    StoredBits whole = StoredBits.whole(slot.spanOf(element, 1).size(), orderOf(slot));
    long mask = slot.mask().orElse(whole.mask());
    if (slot.isPacked()) {
      int count = slot.width().bits();
      int skipped = (int) ((long) element * count % Byte.SIZE);
      mask =
          ((1L << count) - 1)
              << (orderOf(slot) == Endian.BIG_ENDIAN ? whole.bits() - skipped - count : skipped);
    }
    return slot.width().signed() ? whole.under(mask).asSigned() : whole.under(mask);
  }

  /** Returns which bits of a byte a slot takes. One whose mask makes no sense takes them all. */
  public int maskOfByte(Slot slot, int offset) {
    long at = (long) offset - slot.span().offset();
    if (at < 0 || at >= slot.span().size()) {
      return 0;
    }
    if (slot.isPacked()) {
      long left = (long) slot.count() * slot.width().bits() - at * Byte.SIZE;
      int unused = left < 1 || left > Byte.SIZE ? 0 : Byte.SIZE - (int) left;
      return orderOf(slot) == Endian.BIG_ENDIAN ? (0xFF << unused) & 0xFF : 0xFF >>> unused;
    }
    int size = slot.elementSize();
    boolean hasMask = slot.mask().orElse(0) != 0 && size >= 1 && size <= Long.BYTES;
    return hasMask && (slot.mask().getAsLong() & ~StoredBits.whole(size, orderOf(slot)).mask()) == 0
        ? bitsOf(slot).maskOfByte((int) (at % size))
        : 0xFF;
  }

  /** Returns the first byte in which two slots take the same bit. */
  public OptionalInt firstSharedByte(Slot one, Slot other) {
    int start = Math.max(one.span().offset(), other.span().offset());
    long end = Math.min(one.span().end(), other.span().end());
    // Masks repeat with their elements, and 56 is the longest period of two elements' sizes.
    return IntStream.range(start, (int) Math.min(Math.min(end, start + 57L), Integer.MAX_VALUE))
        .filter(offset -> (maskOfByte(one, offset) & maskOfByte(other, offset)) != 0)
        .findFirst();
  }

  /** Returns whether a checksum lies anywhere in this layout or below it, through parts too. */
  public boolean reachesChecksum() {
    return hasParts()
        ? reachable(Slot::isStored).stream()
            .flatMap(layout -> layout.members().stream())
            .anyMatch(Slot::holdsChecksum)
        : holdsChecksum();
  }

  /** Returns whether a checksum lies in this layout's head, or in one that it nests. */
  public boolean holdsChecksum() {
    return slots.stream().anyMatch(Slot::holdsChecksum);
  }

  /**
   * Returns the byte order of a slot. The rules let it go unstated only where it makes no
   * difference. With {@code bigEndianWhen}, ask {@link #inOrder}.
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

  /**
   * Returns this layout and all that its members lead to, each once, and each after those that its
   * slots nest.
   */
  public List<Layout> withAllNested() {
    Map<QualifiedName, Layout> found = new LinkedHashMap<>();
    if (hasParts()) {
      List<Layout> all = reachable(member -> true);
      for (int i = all.size() - 1; i > 0; i--) {
        all.get(i).collectInto(found);
      }
    }
    collectInto(found);
    return List.copyOf(found.values());
  }

  /** Returns this layout and those that some kinds of member lead to, nearest first. */
  public List<Layout> reachable(Predicate<Slot> followed) {
    List<Layout> found = new ArrayList<>(List.of(this));
    Set<QualifiedName> names = new HashSet<>(Set.of(name));
    for (int i = 0; i < found.size(); i++) {
      for (Slot member : found.get(i).members()) {
        if (member.kind() == Kind.LAYOUT
            && followed.test(member)
            && names.add(member.layout().name())) {
          found.add(member.layout());
        }
      }
    }
    return found;
  }

  private static List<Slot> joined(List<List<Slot>> lists) {
    List<Slot> all = new ArrayList<>();
    for (List<Slot> list : lists) {
      all.addAll(list);
    }
    return Collections.unmodifiableList(all);
  }

  private static List<Slot> byName(List<Slot> members) {
    return members.stream().sorted(Comparator.comparing(Slot::name)).toList();
  }

  private void collectInto(Map<QualifiedName, Layout> found) {
    if (!found.containsKey(name)) {
      nestedLayouts().forEach(nested -> nested.collectInto(found));
      found.put(name, this);
    }
  }
}
