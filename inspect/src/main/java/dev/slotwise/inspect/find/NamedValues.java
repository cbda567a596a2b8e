package dev.slotwise.inspect.find;

import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.Walk;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Slot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the paths at which every document holds its value, wherever they lie in each file. */
final class NamedValues {
  /** A longer text is no value that somebody has typed, and is not worth decoding. */
  private static final int LONGEST_TEXT_SLOT = 1 << 16;

  /** Gives the node at one path in any of the documents, if it has that path. */
  private interface Peers {
    Optional<Node> in(int document);
  }

  private final List<TypedValue> values;
  private final int lead;
  private final Walk walk;
  private final List<ValueNode> found = new ArrayList<>();
  private long seen;

  NamedValues(List<LayoutNode> roots, List<String> typed) {
    this.values = typed.stream().map(TypedValue::of).toList();
    this.lead = Wanted.leadOf(typed);
    this.walk = new Walk(roots.get(lead));
    search(roots.get(lead), document -> Optional.of(roots.get(document)));
  }

  /** Returns the nodes of the first document, up to {@link Finder#MOST_MATCHES} of them. */
  List<ValueNode> found() {
    return found;
  }

  boolean sawAll() {
    return seen < LayoutFinder.MOST_VALUES;
  }

  private boolean goesOn() {
    return sawAll() && found.size() < Finder.MOST_MATCHES;
  }

  private void search(Node node, Peers peers) {
    if (node.applies()) {
      node.visit(
          layout -> walk.enter(layout, () -> searchLayout(layout, remembered(peers))),
          array -> walk.enter(array, () -> searchArray(array, remembered(peers))),
          value -> compare(value, peers),
          gap -> {},
          magic -> {});
    }
  }

  private void searchLayout(LayoutNode layout, Peers peers) {
    for (Slot slot : layout.layout().members()) {
      if (slot.isStored() && goesOn()) {
        search(
            layout.child(slot),
            document -> peer(peers, document, LayoutNode.class).map(peer -> peer.child(slot)));
      }
    }
  }

  private void searchArray(ArrayNode array, Peers peers) {
    for (int next = 0; array.has(next) && goesOn(); next++) {
      int index = next;
      search(
          array.element(index),
          document ->
              peer(peers, document, ArrayNode.class)
                  .filter(peer -> peer.has(index))
                  .map(peer -> peer.element(index)));
    }
  }

  private void compare(ValueNode value, Peers peers) {
    seen++;
    if (holds(value, lead)
        && IntStream.range(0, values.size())
            .allMatch(i -> peer(peers, i, ValueNode.class).filter(v -> holds(v, i)).isPresent())) {
      found.add(peer(peers, 0, ValueNode.class).orElseThrow());
    }
  }

  private boolean holds(ValueNode node, int document) {
    return node.slot().kind() != Kind.BYTES
        && node.size() <= LONGEST_TEXT_SLOT
        && values.get(document).is(node.get());
  }

  private static <N extends Node> Optional<N> peer(Peers peers, int document, Class<N> type) {
    return peers.in(document).filter(Node::applies).filter(type::isInstance).map(type::cast);
  }

  /** The other documents are followed only where the first comparison succeeds, and only once. */
  private static Peers remembered(Peers peers) {
    Map<Integer, Optional<Node>> known = new HashMap<>();
    return document -> known.computeIfAbsent(document, peers::in);
  }
}
