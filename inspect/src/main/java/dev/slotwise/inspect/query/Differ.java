package dev.slotwise.inspect.query;

import dev.slotwise.inspect.Absence;
import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.GapNode;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.MissingNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.Walk;
import dev.slotwise.inspect.guess.BitReadings;
import dev.slotwise.inspect.guess.Reading;
import dev.slotwise.inspect.guess.Readings;
import dev.slotwise.inspect.guess.SumSearch;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Region;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotGroup;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.StoredBits;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Walks two documents of one layout to every bit that differs, and passes over what is equal. Parts
 * are compared by path, wherever they lie.
 */
public final class Differ {
  private static final String EVERY = "[*]";

  private final Consumer<Change> changes;
  private final Walk walkBefore;
  private final Walk walkAfter;
  private final SumSearch sums = new SumSearch();
  private final IdentityHashMap<LayoutNode, Readings> readings = new IdentityHashMap<>();

  private Differ(Node before, Node after, Consumer<Change> changes) {
    this.changes = changes;
    this.walkBefore = new Walk(before);
    this.walkAfter = new Walk(after);
  }

  /** Returns the changes between the nodes at one path of two documents. */
  public static List<Change> changes(Node before, Node after) {
    List<Change> changes = new ArrayList<>();
    forEachChange(before, after, changes::add);
    return changes;
  }

  /** Hands over each change as it is found, since there may be more than the heap can hold. */
  public static void forEachChange(Node before, Node after, Consumer<Change> action) {
    new Differ(before, after, action).compare(before, after, true);
  }

  /** Does the same for every place that a path names, which may hold {@code [*]}. */
  public static void forEachChange(
      Document before, Document after, String path, Consumer<Change> action) {
    if (path.strip().endsWith(EVERY)) {
      // Compared as a whole, a list also tells that it has another length.
      forEachChange(before, after, path.substring(0, path.lastIndexOf(EVERY)), action);
      return;
    }
    Differ differ = new Differ(before.root(), after.root(), action);
    before.pairs(after, path, (one, other) -> differ.compare(one, other, true));
  }

  /**
   * An overlay in a head reports no gaps: the slot that {@code owns} those bytes does. A part
   * reports its own even if it is a second reading, since raw bytes would give no hint of what they
   * are.
   */
  private void compare(Node before, Node after, boolean owns) {
    if (before instanceof MissingNode || after instanceof MissingNode) {
      if (!before.absence().map(Absence::isError).equals(after.absence().map(Absence::isError))) {
        changes.accept(new Change.OfPart(before, after));
      }
      return;
    }
    if (isPlainlyEqual(before, after) || !before.applies() || !after.applies()) {
      return;
    }
    walkBefore.arrive(
        before,
        one ->
            walkAfter.arrive(
                after,
                other -> {
                  if (one == Walk.Arrival.FIRST || other == Walk.Arrival.FIRST) {
                    before.visit(
                        layout -> compareLayouts(layout, (LayoutNode) after, owns),
                        array -> compareArrays(array, (ArrayNode) after, owns),
                        value -> compareValues(value, (ValueNode) after),
                        gap -> compareGaps(gap, (GapNode) after),
                        magic -> {});
                  }
                }));
  }

  /** A head that has no parts, and a gap, depend on nothing but their own bytes. */
  private static boolean isPlainlyEqual(Node before, Node after) {
    return (before instanceof LayoutNode layout ? !layout.hasParts() : before instanceof GapNode)
        && before.bytes().equals(after.bytes());
  }

  private void compareArrays(ArrayNode before, ArrayNode after, boolean owns) {
    IntConsumer atIndex =
        index -> {
          if (after.has(index)) {
            compare(before.element(index), after.element(index), owns);
          }
        };
    if (isInStep(before, after)) {
      long common = Math.min(before.size(), after.size());
      before.forEachIndexAt(
          offset ->
              offset - before.offset() >= common
                  ? Long.MAX_VALUE
                  : before.offset()
                      + before.mismatch(after, offset - before.offset()).orElse(before.size()),
          atIndex);
    } else {
      IntStream.iterate(0, index -> before.has(index) && after.has(index), index -> index + 1)
          .forEach(atIndex);
    }
    if (before.length() != after.length()
        || before.damage().isPresent() != after.damage().isPresent()) {
      changes.accept(new Change.OfPart(before, after));
    }
  }

  /** Returns whether equal bytes in two arrays mean equal elements. */
  private static boolean isInStep(ArrayNode before, ArrayNode after) {
    return !before.holdsParts()
        && before.strideInBits().isPresent()
        && before.strideInBits().equals(after.strideInBits())
        && before.owner().layout().order().equals(after.owner().layout().order());
  }

  private void compareLayouts(LayoutNode before, LayoutNode after, boolean owns) {
    Iterator<Node> counterparts = after.head().iterator();
    for (Node child : before.head()) {
      Node counterpart = counterparts.next();
      // The slots that own the bytes of a byte[] overlay report them already.
      if (child instanceof GapNode ? owns : !(child.isOverlay() && holdsRawBytes(child))) {
        compare(child, counterpart, owns && !child.isOverlay());
      }
    }
    readings.remove(before);
    Layout layout = before.layout();
    layout.parts().forEach(part -> compare(before.child(part), after.child(part), true));
    layout.derived().forEach(derived -> compare(before.child(derived), after.child(derived), owns));
    for (Region region : before.regions()) {
      if (owns
          && region instanceof SlotGroup group
          && layout.order().equals(after.layout().order())) {
        compareUnnamedBits(before, after, group);
      }
    }
  }

  private static boolean holdsRawBytes(Node node) {
    return node instanceof ArrayNode array
        ? array.slot().kind() == Kind.BYTES
        : node instanceof ValueNode value && value.slot().kind() == Kind.BYTES;
  }

  private void compareValues(ValueNode before, ValueNode after) {
    Slot slot = before.slot();
    boolean differs;
    if (slot.isDerived()
        || (slot.takesLayoutOrder() && before.bits().order() != after.bits().order())) {
      differs = !before.get().equals(after.get());
    } else {
      differs =
          slot.isBitField()
              ? before.bits().read(before.bytes()) != after.bits().read(after.bytes())
              : before.mismatch(after, 0).isPresent();
    }
    if (differs) {
      changes.accept(new Change.OfValue(before, after));
    }
  }

  private void compareGaps(GapNode before, GapNode after) {
    Layout layout = before.owner().layout();
    Readings guesser = readingsOf(before.owner(), after.owner());
    ByteBuffer old = before.bytes();
    ByteBuffer now = after.bytes();
    for (int start = nextChange(old, now, 0); start < old.limit(); ) {
      int size = 1;
      while (start + size < old.limit() && old.get(start + size) != now.get(start + size)) {
        size++;
      }
      changes.accept(
          new Change.Unnamed(
              before.path(),
              before.offset() + start,
              old.slice(start, size),
              now.slice(start, size),
              layout,
              !layout.impliesGaps(),
              guesser.ofBytes(new Span(before.span().offset() + start, size), before.span())));
      start = nextChange(old, now, start + size);
    }
  }

  /** All the gaps of a head share one search for checksums. */
  private Readings readingsOf(LayoutNode before, LayoutNode after) {
    return readings.computeIfAbsent(
        before,
        any -> new Readings(before.layout(), List.of(before.headBytes(), after.headBytes()), sums));
  }

  /** Bit fields that share one integer are read in it. Any others are read byte by byte. */
  private void compareUnnamedBits(LayoutNode before, LayoutNode after, SlotGroup group) {
    Layout layout = before.layout();
    Optional<StoredBits> inInteger = group.unnamedBits(layout);
    if (inInteger.isEmpty() && group.isUniform(layout)) {
      return;
    }
    Span span = group.span();
    ByteBuffer old = before.headBytes().slice(span.offset(), span.size());
    ByteBuffer now = after.headBytes().slice(span.offset(), span.size());
    int size = inInteger.map(StoredBits::size).orElse(1);
    for (int at = nextChange(old, now, 0); at < old.limit(); at = nextChange(old, now, at + size)) {
      at -= at % size;
      int offset = span.offset() + at;
      List<ByteBuffer> elements = List.of(old.slice(at, size), now.slice(at, size));
      List<Reading> readings =
          inInteger.isPresent()
              ? BitReadings.of(layout, group.first(), inInteger.get(), elements)
              : BitReadings.ofByte(layout, offset, group.unnamedBitsAt(layout, offset), elements);
      if (!readings.isEmpty()) {
        changes.accept(
            new Change.Unnamed(
                before.pathOfUnnamedBits(),
                before.offset() + offset,
                elements.get(0),
                elements.get(1),
                layout,
                false,
                readings));
      }
    }
  }

  /**
   * Returns the first position from {@code from} at which two buffers differ, or else their end.
   */
  private static int nextChange(ByteBuffer old, ByteBuffer now, int from) {
    int left = old.limit() - from;
    int found = old.slice(from, left).mismatch(now.slice(from, left));
    return found < 0 ? old.limit() : from + found;
  }
}
