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
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;

/** Finds all that holds some bytes. It reads bytes only to follow parts. */
public final class Locator {
  private static final int ALL_BITS = 0xFF;

  /** How far a search goes beyond the heads. */
  private enum Reach {
    HEAD,
    NEAR,
    ALL
  }

  private final long from;
  private final long to;
  private final Reach reach;
  private final List<Location> found = new ArrayList<>();
  private final Walk walk;
  private final Footprints footprints;

  private Locator(Node top, long from, long to, Reach reach, Footprints footprints) {
    this.footprints = footprints;
    this.from = from;
    this.to = to;
    this.reach = reach;
    this.walk = new Walk(top);
  }

  /** Returns what holds the byte at an offset of the file; nothing, if it lies outside the node. */
  public static List<Location> at(Node node, long offset) {
    return new Locator(node, offset, offset + 1, Reach.ALL, new Footprints()).searchAll(node);
  }

  /** Does the same without following any part, so that a blank document will do. */
  public static List<Location> inHead(Node node, long offset) {
    return new Locator(node, offset, offset + 1, Reach.HEAD, new Footprints()).searchAll(node);
  }

  /**
   * Returns the values, gaps and magic that hold any byte from {@code from} up to {@code to}. To be
   * quick, it leaves out what is pointed to from a second reading that lies elsewhere.
   */
  public static List<Node> within(Node node, long from, long to, Footprints footprints) {
    return new Locator(node, from, to, Reach.NEAR, footprints)
        .searchAll(node).stream()
            .map(Location::node)
            .filter(held -> !(held instanceof LayoutNode))
            .toList();
  }

  private List<Location> searchAll(Node node) {
    search(node);
    return List.copyOf(found);
  }

  private void search(Node place) {
    Node node = place.orRemains();
    if (reach == Reach.NEAR && !node.applies()) {
      return;
    }
    if (mayPointHere(node) || mayHold(node)) {
      node.visit(
          layout -> walk.enter(layout, () -> searchLayout(layout)),
          array -> walk.enter(array, () -> searchArray(array)),
          value -> add(value, value.maskOfByte(Math.max(0, from - value.offset()))),
          gap -> add(gap, ALL_BITS),
          magic -> add(magic, ALL_BITS));
    }
  }

  private boolean mayPointHere(Node node) {
    return node.reachesPointer() && (reach != Reach.NEAR || node.ownsBytes());
  }

  /** Measuring a list or a tail would walk all of it, where the search can stop at the bytes. */
  private boolean mayHold(Node node) {
    boolean isOpenEnded =
        node instanceof ArrayNode
            ? node.isPart()
            : node instanceof LayoutNode layout
                && layout.hasParts()
                && !(node.path() instanceof NodePath.Indexed);
    return to > node.offset()
        && (isOpenEnded || (node.size() > 0 && from - node.offset() < node.size()));
  }

  private void searchArray(ArrayNode array) {
    if (mayPointHere(array) && reach == Reach.NEAR && array.has(Footprints.BLOCK)) {
      searchBlocks(array);
    } else if (mayPointHere(array)) {
      array.children().forEach(this::search);
    } else if (array.strideInBits().isPresent()) {
      array.forEachIndexAt(
          next -> next < to ? Math.max(next, from) : Long.MAX_VALUE,
          index -> search(array.element(index)));
    } else {
      int index = array.indexAt(from);
      for (; array.has(index) && array.element(index).offset() < to; index++) {
        search(array.element(index));
      }
      if (!array.has(index)) {
        array.damage().ifPresent(this::search);
      }
    }
  }

  private void searchBlocks(ArrayNode array) {
    for (long first = 0; first < array.length(); first += Footprints.BLOCK) {
      if (footprints.mayTouch(array, (int) first, from, to)) {
        LongStream.range(first, Math.min(array.length(), first + Footprints.BLOCK))
            .forEach(index -> search(array.element((int) index)));
      }
    }
    array.damage().ifPresent(this::search);
  }

  private void searchLayout(LayoutNode node) {
    long inHead = from - node.offset();
    if (to > node.offset() && inHead < node.layout().size()) {
      node.head().forEach(this::search);
    } else {
      node.layout().slots().stream()
          .filter(Footprints::leadsOutOfHead)
          .map(node::child)
          .forEach(this::search);
    }
    if (reach != Reach.HEAD) {
      node.layout().parts().stream()
          .map(node::child)
          .sorted(Comparator.comparingLong(Node::offset))
          .forEach(this::search);
    }
    if (reach == Reach.NEAR || !node.ownsBytes() || inHead < 0 || inHead >= node.layout().size()) {
      return;
    }
    for (Region region : node.regions()) {
      if (region instanceof SlotGroup group && group.span().overlaps(new Span((int) inHead, 1))) {
        add(node, group.unnamedBitsAt(node.layout(), (int) inHead));
      }
    }
  }

  private void add(Node node, int bits) {
    if (bits != 0 || reach == Reach.NEAR) {
      found.add(new Location(node, bits, !node.ownsBytes()));
    }
  }
}
