package dev.slotwise.cli.listing;

import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.MissingNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.Walk;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What a path names, as rows of a table: a row for each record, and a column for each value in it.
 * Of its parts, only the single values have one, and not raw bytes. The rows are walked afresh for
 * each use, so that none is held in memory.
 */
final class Rows {
  /** Spreadsheets take no more. */
  private static final int MOST_COLUMNS = 16_384;

  record Column(String title, Slot slot) {}

  private final Document document;
  private final String path;
  private final boolean withBigArrays;
  private final Damage damage;

  Rows(Document document, String path, boolean withBigArrays, Damage damage) {
    this.damage = damage;
    this.document = document;
    this.path = path;
    this.withBigArrays = withBigArrays;
  }

  /** Returns the elements of each array that the path names, and any other node as a single row. */
  Stream<Node> stream() {
    Walk walk = new Walk(document.root());
    return document.nodes(path).mapMulti(this::elementsOf).map(walk::pass);
  }

  List<Column> columns() {
    Node row =
        stream()
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInputException(
                        damage.firstCause().orElse(path + " applies nowhere in this file")));
    int prefix = row.path().toString().length();
    List<Column> columns = new ArrayList<>();
    forEachCell(
        row,
        true,
        (value, applies) -> {
          if (columns.size() == MOST_COLUMNS) {
            throw new BadInputException(
                "a row would have more than "
                    + MOST_COLUMNS
                    + " columns; give the path of an array within it");
          }
          String title = value.path().toString().substring(prefix).replaceFirst("^\\.", "");
          columns.add(
              new Column(
                  title.isEmpty() ? "value" : title,
                  value instanceof MissingNode missing
                      ? missing.slot()
                      : ((ValueNode) value).slot()));
        });
    return columns;
  }

  /** Returns the cells of a row. That of a value which does not apply is empty. */
  List<String> cellsOf(Node row, Function<ValueNode, String> format) {
    List<String> cells = new ArrayList<>();
    forEachCell(
        row, true, (value, applies) -> cells.add(applies ? format.apply((ValueNode) value) : ""));
    return cells;
  }

  private void elementsOf(Node node, Consumer<Node> rows) {
    if (!node.applies()) {
      damage.note(node);
      Optional.of(node.orRemains()).filter(Node::applies).ifPresent(rows);
    } else if (node instanceof ArrayNode) {
      node.children().forEach(child -> elementsOf(child, rows));
    } else {
      rows.accept(node);
    }
  }

  /** Hands over a node for each column: a value, or a part that is missing. */
  private void forEachCell(Node node, boolean holderApplies, BiConsumer<Node, Boolean> action) {
    boolean applies = holderApplies && node.applies();
    if (node instanceof ValueNode || node instanceof MissingNode) {
      if (holderApplies) {
        damage.note(node);
      }
      action.accept(node, applies);
    } else if (node instanceof LayoutNode layout) {
      layout.head().forEach(child -> forEachCell(child, applies, action));
      Stream.concat(
              layout.layout().parts().stream().filter(Rows::hasColumn),
              layout.layout().derived().stream())
          .forEach(member -> forEachCell(layout.child(member), applies, action));
    } else if (node instanceof ArrayNode array && (withBigArrays || !Folding.isBig(array))) {
      array.children().forEach(child -> forEachCell(child, applies, action));
    }
  }

  private static boolean hasColumn(Slot part) {
    return !part.isList() && part.kind() != Kind.LAYOUT && part.kind() != Kind.BYTES;
  }
}
