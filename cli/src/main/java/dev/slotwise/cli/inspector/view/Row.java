package dev.slotwise.cli.inspector.view;

import dev.slotwise.convert.doc.Javadoc;
import dev.slotwise.inspect.Absence;
import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.GapNode;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.MagicNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.NodePath;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.value.Hex;
import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One line of the tree.
 *
 * @param colour the same for a slot wherever it occurs, and in every run
 * @param wrong whether {@code check} would call it an error at a glance
 */
public record Row(
    String id,
    int depth,
    String label,
    String kind,
    long offset,
    long size,
    String value,
    String type,
    String doc,
    int colour,
    boolean expandable,
    boolean open,
    List<String> remarks,
    boolean wrong) {

  /** A list is counted and measured for its own row only if it is no longer than this. */
  private static final int MOST_COUNTED = 20_000;

  private static final int BYTES_SHOWN = 8;

  /** Takes the member that the node is, or is an element of. */
  static Row of(Node node, Optional<Slot> member, int depth, boolean open) {
    String label =
        node.path() instanceof NodePath.Indexed element
            ? "[" + element.index() + "]"
            : node.path() instanceof NodePath.Named named ? named.name() : "";
    Optional<Absence> absence = node.absence();
    List<String> faults =
        absence.isEmpty() && node instanceof ValueNode value ? faultsOf(value) : List.of();
    return new Row(
        Nodes.idOf(node),
        depth,
        label,
        kindOf(node),
        node.offset(),
        sizeOf(node),
        absence.map(absent -> "(" + absent.reason() + ")").orElseGet(() -> valueOf(node)),
        typeOf(node),
        node.path() instanceof NodePath.Indexed
            ? ""
            : member.map(slot -> Javadoc.summary(slot.doc())).orElse(""),
        colourOf(node),
        absence.isEmpty()
            && (node instanceof LayoutNode
                || (node instanceof ArrayNode array
                    && (array.has(0) || array.damage().isPresent()))),
        open,
        Stream.concat(remarksOf(node).stream(), faults.stream()).toList(),
        !faults.isEmpty() || absence.filter(Absence::isError).isPresent());
  }

  /** Returns the member that a child of some node is. */
  static Optional<Slot> memberOf(Node child, Node parent) {
    if (parent instanceof ArrayNode array) {
      return Optional.of(array.slot());
    }
    return parent instanceof LayoutNode layout && child.path() instanceof NodePath.Named named
        ? layout.layout().members().stream()
            .filter(slot -> slot.name().equals(named.name()))
            .findFirst()
        : Optional.empty();
  }

  static int colourOf(Node node) {
    if (node instanceof ValueNode value) {
      return colourOf(value.slot());
    }
    return node instanceof ArrayNode array ? colourOf(array.slot()) : 0;
  }

  /** Names such as x and y differ only in their low bits, which this spreads. */
  private static int colourOf(Slot slot) {
    return (slot.name().hashCode() * 0x9E3779B1) >>> 16;
  }

  static String kindOf(Node node) {
    if (node instanceof LayoutNode || node instanceof ArrayNode) {
      return node instanceof LayoutNode ? "layout" : "array";
    }
    if (node instanceof GapNode || node instanceof MagicNode) {
      return node instanceof GapNode ? "gap" : "magic";
    }
    return node instanceof ValueNode ? "value" : "missing";
  }

  private static boolean isLong(Node node) {
    return node instanceof ArrayNode array
        && array.strideInBits().isEmpty()
        && array.has(MOST_COUNTED);
  }

  private static long sizeOf(Node node) {
    return isLong(node)
        ? ((ArrayNode) node).element(MOST_COUNTED).offset() - node.offset()
        : node.size();
  }

  private static String valueOf(Node node) {
    if (node instanceof ValueNode value) {
      return value.display();
    }
    if (node instanceof ArrayNode array) {
      return isLong(node)
          ? "over " + MOST_COUNTED + " elements"
          : Phrases.counted(array.elementCount(), "element");
    }
    return node instanceof LayoutNode ? "" : Hex.start(node.bytes(0, BYTES_SHOWN + 1), BYTES_SHOWN);
  }

  private static String typeOf(Node node) {
    if (node instanceof ArrayNode array) {
      return array.has(0) ? typeOf(array.element(0)) + "[]" : "";
    }
    if (node instanceof LayoutNode layout) {
      return layout.layout().name().localName();
    }
    return node instanceof ValueNode value ? value.typeName() : Phrases.bytes(node.size());
  }

  private static List<String> remarksOf(Node node) {
    List<String> remarks = new ArrayList<>();
    if (node.isOverlay() && !node.isPart()) {
      remarks.add("overlay");
    }
    if (node instanceof ValueNode value && value.slot().isDerived()) {
      remarks.add("derived");
    }
    if (node instanceof ValueNode value && value.slot().isBitField()) {
      remarks.add("bits " + Phrases.hex(value.bits().mask()));
    }
    if (node instanceof ValueNode value && value.slot().traits().checksum().isPresent()) {
      remarks.add("checksum");
    }
    return remarks;
  }

  private static List<String> faultsOf(ValueNode value) {
    Optional<String> wrongSum =
        value
            .expected()
            .filter(sum -> !sum.equals(value.get()))
            .map(
                sum ->
                    sum instanceof Value.None none
                        ? none.reason()
                        : "should be " + value.display(sum));
    return Stream.concat(wrongSum.stream(), value.rangeFault().stream()).toList();
  }
}
