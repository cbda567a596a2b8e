package dev.slotwise.cli.inspector.view;

import dev.slotwise.convert.doc.Javadoc;
import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.NodePath;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.value.Hex;
import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Slot;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/**
 * All about the selected node.
 *
 * @param record the layout that holds it
 * @param bits for a bit field, its mask in each byte
 * @param table the nearest array, at it or around it
 * @param grid the same, of two dimensions
 */
public record Details(
    Row row,
    List<Javadoc.Block> doc,
    Optional<Holder> record,
    Optional<List<Integer>> bits,
    Optional<Editor> editor,
    Optional<String> table,
    Optional<String> grid) {

  /** Longer text or bytes are edited in the hex view. */
  private static final int LARGEST_EDITED = 4_096;

  /** A layout at an offset. */
  public record Holder(String id, String layout, long offset) {}

  /** How a value is edited: its kind, the value as {@code set} takes it, and any constants. */
  public record Editor(String kind, String text, List<String> options, List<String> chosen) {}

  /** Takes the root, and each node down to the one that is meant. */
  public static Details of(List<Node> chain) {
    int last = chain.size() - 1;
    Node node = chain.get(last);
    Optional<Slot> member = last == 0 ? Optional.empty() : Row.memberOf(node, chain.get(last - 1));
    String doc =
        member
            .map(Slot::doc)
            .filter(text -> !text.isEmpty())
            .orElse(node instanceof LayoutNode layout ? layout.layout().doc() : "");
    Optional<ValueNode> value =
        Optional.of(node).filter(ValueNode.class::isInstance).map(ValueNode.class::cast);
    return new Details(
        Row.of(node, member, Math.max(0, last - 1), false),
        Javadoc.blocks(doc),
        innermost(chain.subList(0, last), LayoutNode.class, layout -> true)
            .map(
                layout ->
                    new Holder(
                        Nodes.idOf(layout), layout.layout().name().localName(), layout.offset())),
        value
            .filter(found -> found.slot().isBitField())
            .map(found -> LongStream.range(0, found.size()).mapToObj(found::maskOfByte).toList()),
        value
            .filter(
                found ->
                    found.slot().isStored() && found.applies() && found.size() <= LARGEST_EDITED)
            .map(Details::editorOf),
        innermost(
                chain,
                ArrayNode.class,
                array -> array.path() instanceof NodePath.Named && array.applies() && array.has(0))
            .map(Nodes::idOf),
        innermost(chain, ArrayNode.class, Table::isGrid).map(Nodes::idOf));
  }

  private static <N extends Node> Optional<N> innermost(
      List<Node> chain, Class<N> kind, Predicate<N> isWanted) {
    return chain.stream()
        .filter(kind::isInstance)
        .map(kind::cast)
        .filter(isWanted)
        .reduce((outer, inner) -> inner);
  }

  private static Editor editorOf(ValueNode node) {
    Slot slot = node.slot();
    Value value = node.get();
    if (value instanceof Value.None) {
      return new Editor("text", "", List.of(), List.of());
    }
    List<String> constants =
        slot.constants().stream()
            .flatMap(found -> found.constants().stream())
            .map(Enumeration.Constant::name)
            .toList();
    return switch (slot.kind()) {
      case BOOLEAN -> new Editor("boolean", value.toString(), List.of(), List.of());
      case ENUM ->
          new Editor(
              "enum",
              node.asConstant().orElseGet(() -> ((Value.Code) value).number().toString()),
              constants,
              node.asConstant().stream().toList());
      case FLAGS ->
          new Editor("flags", String.join(",", node.asFlags()), constants, node.asFlags());
      case TEXT -> new Editor("text", node.asText(), List.of(), List.of());
      case BYTES, LAYOUT ->
          new Editor("text", Hex.start(node.bytes(), LARGEST_EDITED), List.of(), List.of());
      case INTEGER, FLOAT, SCALED, TIME, DOS_TIME, UUID ->
          new Editor("text", node.display(), List.of(), List.of());
    };
  }
}
