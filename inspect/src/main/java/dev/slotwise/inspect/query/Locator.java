package dev.slotwise.inspect.query;

import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.NodePath;
import dev.slotwise.inspect.Walk;
import dev.slotwise.schema.Region;
import dev.slotwise.schema.SlotGroup;
import dev.slotwise.schema.Span;
import java.util.ArrayList;
import java.util.List;

/** Finds all that holds one byte. It reads bytes only to follow parts. */
public final class Locator {
  private static final int ALL_BITS = 0xFF;

  private final long offset;
  private final List<Location> found = new ArrayList<>();
  private final Walk walk;
  private final boolean followsParts;

  private Locator(Node top, long offset, boolean followsParts) {
    this.offset = offset;
    this.walk = new Walk(top);
    this.followsParts = followsParts;
  }

  /** Returns what holds the byte at an offset of the file; nothing, if it lies outside the node. */
  public static List<Location> at(Node node, long offset) {
    return new Locator(node, offset, true).searchAll(node);
  }

  /** Does the same without following any part, so that a blank document will do. */
  public static List<Location> inHead(Node node, long offset) {
    return new Locator(node, offset, false).searchAll(node);
  }

  private List<Location> searchAll(Node node) {
    search(node);
    return List.copyOf(found);
  }

  private void search(Node place) {
    Node node = place.orRemains();
    if (node.reachesPointer() || mayHold(node)) {
      node.visit(
          layout -> walk.enter(layout, () -> searchLayout(layout)),
          array -> walk.enter(array, () -> searchArray(array)),
          value -> add(value, value.maskOfByte(offset - value.offset())),
          gap -> add(gap, ALL_BITS),
          magic -> add(magic, ALL_BITS));
    }
  }

  /** Measuring a list or a tail would walk all of it, where the search can stop at the byte. */
  private boolean mayHold(Node node) {
    boolean isOpenEnded =
        node instanceof ArrayNode
            ? node.isPart()
            : node instanceof LayoutNode layout
                && layout.hasParts()
                && !(node.path() instanceof NodePath.Indexed);
    return offset >= node.offset() && (isOpenEnded || offset - node.offset() < node.size());
  }

  private void searchArray(ArrayNode array) {
    if (array.reachesPointer()) {
      array.children().forEach(this::search);
    } else if (array.strideInBits().isPresent()) {
      array.forEachIndexAt(
          from -> from <= offset ? offset : Long.MAX_VALUE, index -> search(array.element(index)));
    } else {
      array.children().stream()
          .takeWhile(element -> element.offset() <= offset)
          .forEach(this::search);
    }
  }

  private void searchLayout(LayoutNode node) {
    (followsParts ? node.children() : node.head()).forEach(this::search);
    long inHead = offset - node.offset();
    if (!node.ownsBytes() || inHead < 0 || inHead >= node.layout().size()) {
      return;
    }
    for (Region region : node.regions()) {
      if (region instanceof SlotGroup group && group.span().overlaps(new Span((int) inHead, 1))) {
        add(node, group.unnamedBitsAt(node.layout(), (int) inHead));
      }
    }
  }

  private void add(Node node, int bits) {
    if (bits != 0) {
      found.add(new Location(node, bits, !node.ownsBytes()));
    }
  }
}
