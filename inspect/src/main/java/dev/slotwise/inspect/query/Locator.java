package dev.slotwise.inspect.query;

import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.OverlayVisits;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.schema.Region;
import dev.slotwise.schema.SlotGroup;
import dev.slotwise.schema.Span;
import java.util.ArrayList;
import java.util.List;

/** Finds all that holds one byte. It reads no bytes, so a blank document will do. */
public final class Locator {
  private static final int ALL_BITS = 0xFF;

  private final long offset;
  private final List<Location> found = new ArrayList<>();
  private final OverlayVisits visits = new OverlayVisits();

  private Locator(long offset) {
    this.offset = offset;
  }

  /** Returns what holds the byte at an offset of the file; nothing, if it lies outside the node. */
  public static List<Location> at(Node node, long offset) {
    Locator locator = new Locator(offset);
    locator.search(node, false);
    return List.copyOf(locator.found);
  }

  private void search(Node node, boolean underOverlay) {
    long inNode = offset - node.offset();
    if (inNode < 0 || inNode >= node.size()) {
      return;
    }
    boolean overlay = underOverlay || node.isOverlay();
    node.visit(
        layout -> visits.enter(layout, () -> searchLayout(layout, overlay)),
        array ->
            array.forEachIndexAt(
                from -> from <= offset ? offset : Long.MAX_VALUE,
                index -> search(array.children().get(index), overlay)),
        value -> add(value, bitsOf(value, (int) inNode), overlay),
        gap -> add(gap, ALL_BITS, overlay),
        magic -> add(magic, ALL_BITS, overlay));
  }

  private static int bitsOf(ValueNode value, int index) {
    return value.slot().isBitField() ? value.bits().maskOfByte(index) : ALL_BITS;
  }

  private void searchLayout(LayoutNode node, boolean overlay) {
    node.children().forEach(child -> search(child, overlay));
    Span at = new Span((int) (offset - node.offset()), 1);
    for (Region region : node.regions()) {
      if (region instanceof SlotGroup group && group.span().overlaps(at) && !overlay) {
        add(node, group.unnamedBitsAt(node.layout(), at.offset()), false);
      }
    }
  }

  private void add(Node node, int bits, boolean overlay) {
    if (bits != 0) {
      found.add(new Location(node, bits, overlay));
    }
  }
}
