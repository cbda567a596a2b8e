package dev.slotwise.inspect.query;

import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.GapNode;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.guess.BitReadings;
import dev.slotwise.inspect.guess.Reading;
import dev.slotwise.inspect.guess.Readings;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Region;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotGroup;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.StoredBits;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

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

  /**
   * Returns the first offset outside the layout at which two files differ, or at which one of them
   * ends. The layout must lie at the same offset in both.
   */
  public static OptionalLong firstChangeOutside(Document before, Document after) {
    long start = before.root().offset();
    long common = Math.min(before.bytes().size(), after.bytes().size());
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
    return before.bytes().size() == after.bytes().size()
        ? OptionalLong.empty()
        : OptionalLong.of(common);
  }

  /** An overlay reports no gaps: the slot that {@code owns} those bytes does. */
  private void compare(Node before, Node after, boolean owns) {
    if (before.bytes().equals(after.bytes())) {
      return;
    }
    before.visit(
        layout -> visits.enter(layout, () -> compareLayouts(layout, (LayoutNode) after, owns)),
        array ->
            forEachDiffering(
                array.bytes(),
                after.bytes(),
                (int) array.stride(),
                index -> compare(array.children().get(index), after.children().get(index), owns)),
        value -> compareValues(value, (ValueNode) after),
        gap -> compareGaps(gap, (GapNode) after),
        magic -> {});
  }

  private void compareLayouts(LayoutNode before, LayoutNode after, boolean owns) {
    if (!before.applies() || !after.applies()) {
      return;
    }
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
        group
            .unnamedBits(before.layout())
            .ifPresent(bits -> compareUnnamedBits(before, after, group.first(), bits));
      }
    }
  }

  private static boolean holdsRawBytes(Node node) {
    return (node instanceof ArrayNode array ? array.firstElement() : node)
            instanceof ValueNode value
        && value.slot().kind() == Kind.BYTES;
  }

  private void compareValues(ValueNode before, ValueNode after) {
    if (before.slot().mask().isEmpty()
        || before.bits().read(before.bytes()) != after.bits().read(after.bytes())) {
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

  private void compareUnnamedBits(
      LayoutNode before, LayoutNode after, Slot slot, StoredBits unnamed) {
    Node first = before.child(slot);
    ByteBuffer old = first.bytes();
    ByteBuffer now = after.child(slot).bytes();
    int size = unnamed.size();
    forEachDiffering(
        old,
        now,
        size,
        index -> {
          List<ByteBuffer> elements =
              List.of(old.slice(index * size, size), now.slice(index * size, size));
          List<Reading> readings = BitReadings.of(before.layout(), slot, unnamed, elements);
          if (!readings.isEmpty()) {
            changes.accept(
                new Change.Unnamed(
                    before.pathOfUnnamedBits(),
                    first.offset() + (long) index * size,
                    elements.get(0),
                    elements.get(1),
                    before.layout(),
                    false,
                    readings));
          }
        });
  }

  /** Cuts two buffers into elements, and hands over the index of each that differs. */
  private static void forEachDiffering(
      ByteBuffer old, ByteBuffer now, int size, IntConsumer action) {
    for (int at = nextChange(old, now, 0);
        at < old.limit();
        at = nextChange(old, now, at - at % size + size)) {
      action.accept(at / size);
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
