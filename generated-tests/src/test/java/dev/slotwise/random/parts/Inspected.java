package dev.slotwise.random.parts;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.slotwise.inspect.Absence;
import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.MissingNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.random.InspectValues;
import dev.slotwise.random.Value;
import dev.slotwise.schema.Layout;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** {@code inspect} over one file of a family. It keeps each node. */
final class Inspected {
  final Document document;
  private final Map<String, Node> kept = new HashMap<>();

  Inspected(Layout schema, byte[] bytes) {
    document = Document.wrap(schema, ByteBuffer.wrap(bytes));
  }

  /** Returns the answer, or nothing if {@code inspect} cannot be asked that. */
  Optional<Value> ask(Probe probe) {
    Way way = probe.way();
    return switch (probe.ask()) {
      case VALUE -> Optional.of(valueOf(way));
      case MATCHES ->
          nodeAt(way) instanceof ValueNode sum
              ? Optional.of(new Value.Flag(sum.matches()))
              : Optional.empty();
      case CODE -> Optional.of(Probe.number(((ValueNode) nodeAt(way)).asLong()));
      case START -> Optional.of(Probe.number(nodeAt(way).offset()));
      // A tail that is broken is taken to fill its room.
      case BYTE_SIZE ->
          Optional.of(Probe.number(nodeAt(way).size())).filter(size -> !probe.answer().isNone());
      case COUNT ->
          Optional.of(
              isBroken(nodeAt(way)) ? new Value.Thrown() : Probe.number(lengthOf(nodeAt(way))));
      case READABLE -> Optional.of(Probe.number(lengthOf(nodeAt(way))));
      case HAS, PART_START, PART_END, IS_EMPTY, LOOPED, IS_OUTSIDE -> Optional.empty();
    };
  }

  private Value valueOf(Way way) {
    Node node = nodeAt(way);
    Member member = way.member();
    if (!node.applies()) {
      return isError(node) || lacksMagic(node) ? new Value.Thrown() : new Value.Empty();
    }
    return node instanceof ValueNode value
        ? InspectValues.of(value, member.type()).orElse(member.none())
        : new Value.Flag(true);
  }

  /** Where the bindings throw for an overlay without its magic, {@code inspect} calls it absent. */
  private static boolean lacksMagic(Node node) {
    return node.isOverlay() && node.absence().orElseThrow().reason().contains("magic");
  }

  private Node nodeAt(Way way) {
    Node node = kept.get(way.path());
    if (node == null) {
      node =
          way.index().isPresent()
              ? elementOf(nodeAt(way.whole()), way.index().getAsInt())
              : childAt(way);
      kept.put(way.path(), node);
    }
    return node;
  }

  private static Node elementOf(Node list, int index) {
    return list instanceof MissingNode ? list : list.children().get(index);
  }

  private Node childAt(Way way) {
    Node found = way.holder().map(this::nodeAt).orElse(document.root());
    assertEquals(Optional.empty(), found.absence());
    LayoutNode holder = (LayoutNode) found;
    return holder.child(
        holder.layout().members().stream()
            .filter(slot -> slot.name().equals(way.member().name()))
            .findAny()
            .orElseThrow());
  }

  private static boolean isError(Node node) {
    return node.absence().filter(Absence::isError).isPresent();
  }

  private static boolean isBroken(Node list) {
    return list instanceof ArrayNode array ? array.damage().isPresent() : isError(list);
  }

  private static int lengthOf(Node list) {
    return list instanceof ArrayNode array ? array.length() : 0;
  }
}
