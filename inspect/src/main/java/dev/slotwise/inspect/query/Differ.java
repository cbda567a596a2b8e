package dev.slotwise.inspect.query;

import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.GapNode;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.OverlayVisits;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.guess.BitReadings;
import dev.slotwise.inspect.guess.Reading;
import dev.slotwise.inspect.guess.Readings;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Region;
import dev.slotwise.schema.SlotGroup;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.StoredBits;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** Walks two documents of one layout to every bit that differs, and passes over what is equal. */
public final class Differ {
  private final Consumer<Change> changes;
  private final OverlayVisits visits = new OverlayVisits();

  private Differ(Consumer<Change> changes) {
    this.changes = changes;
  }

  /** Returns the changes between the nodes at one path of two documents. */
  public static List<Change> changes(Node before, Node after) {
    List<Change> changes = new ArrayList<>();
    forEachChange(before, after, changes::add);
    return changes;
  }

  /** Hands over each change as it is found, since there may be more than the heap can hold. */
  public static void forEachChange(Node before, Node after, Consumer<Change> action) {
    new Differ(action).compare(before, after, true);
  }

  /** Does the same for every place that a path names, which may hold {@code [*]}. */
  public static void forEachChange(
      Document before, Document after, String path, Consumer<Change> action) {
    before.pairs(after, path, (one, other) -> forEachChange(one, other, action));
  }

  /**
   * Returns the first offset outside the layout at which two files differ, or at which one of them
   * ends. If the layout lies at different offsets in them, that is at most the earlier one.
   */
  public static OptionalLong firstChangeOutside(Document before, Document after) {
    long start = Math.min(before.root().offset(), after.root().offset());
    boolean inStep = before.root().offset() == after.root().offset();
    long common = inStep ? Math.min(before.bytes().size(), after.bytes().size()) : start;
    for (long at = 0; at < common; ) {
      int length = (int) Math.min(1 << 20, (at < start ? start : common) - at);
      int found =
          at == start
              ? -1
              : before.bytes().read(at, length).mismatch(after.bytes().read(at, length));
      if (found >= 0) {
        return OptionalLong.of(at + found);
      }
      at += at == start ? before.root().size() : length;
    }
    return inStep && before.bytes().size() == after.bytes().size()
        ? OptionalLong.empty()
        : OptionalLong.of(common);
  }

  /** An overlay reports no gaps: the slot that {@code owns} those bytes does. */
  private void compare(Node before, Node after, boolean owns) {
    boolean isDerived = before instanceof ValueNode value && value.slot().isDerived();
    if ((before.bytes().equals(after.bytes()) && !isDerived)
        || !before.applies()
        || !after.applies()) {
      return;
    }
    before.visit(
        layout -> visits.enter(layout, () -> compareLayouts(layout, (LayoutNode) after, owns)),
        array -> compareArrays(array, after, owns),
        value -> compareValues(value, (ValueNode) after),
        gap -> compareGaps(gap, (GapNode) after),
        magic -> {});
  }

  private void compareArrays(ArrayNode before, Node after, boolean owns) {
    ByteBuffer old = before.bytes();
    ByteBuffer now = after.bytes();
    before.forEachIndexAt(
        offset -> before.offset() + nextChange(old, now, (int) (offset - before.offset())),
        index -> compare(before.children().get(index), after.children().get(index), owns));
  }

  private void compareLayouts(LayoutNode before, LayoutNode after, boolean owns) {
    Iterator<Node> counterparts = after.children().iterator();
    for (Node child : before.children()) {
      Node counterpart = counterparts.next();
      // The slots that own the bytes of a byte[] overlay report them already.
      if (child instanceof GapNode ? owns : !(child.isOverlay() && holdsRawBytes(child))) {
        compare(child, counterpart, owns && !child.isOverlay());
      }
    }
    for (Region region : before.regions()) {
      if (owns && region instanceof SlotGroup group) {
        compareUnnamedBits(before, after, group);
      }
    }
  }

  private static boolean holdsRawBytes(Node node) {
    return (node instanceof ArrayNode array ? array.firstElement() : node)
            instanceof ValueNode value
        && value.slot().kind() == Kind.BYTES;
  }

  private void compareValues(ValueNode before, ValueNode after) {
    boolean differs =
        before.slot().isDerived()
            ? !before.get().equals(after.get())
            : !before.slot().isBitField()
                || before.bits().read(before.bytes()) != after.bits().read(after.bytes());
    if (differs) {
      changes.accept(new Change.OfValue(before, after));
    }
  }

  private void compareGaps(GapNode before, GapNode after) {
    Layout layout = before.owner().layout();
    Readings readings =
        new Readings(layout, List.of(before.owner().bytes(), after.owner().bytes()));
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
              readings.ofBytes(new Span(before.span().offset() + start, size), before.span())));
      start = nextChange(old, now, start + size);
    }
  }

  /** Bit fields that share one integer are read in it. Any others are read byte by byte. */
  private void compareUnnamedBits(LayoutNode before, LayoutNode after, SlotGroup group) {
    Layout layout = before.layout();
    Optional<StoredBits> inInteger = group.unnamedBits(layout);
    if (inInteger.isEmpty() && group.isUniform(layout)) {
      return;
    }
    Span span = group.span();
    ByteBuffer old = before.bytes().slice(span.offset(), span.size());
    ByteBuffer now = after.bytes().slice(span.offset(), span.size());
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
