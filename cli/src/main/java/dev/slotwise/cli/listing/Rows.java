package dev.slotwise.cli.listing;

import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.ValueNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What a path names, as rows of a table: a row for each record, and a column for each value in it.
 * The rows are walked afresh for each use, so that none is held in memory.
 */
final class Rows {
  /** Spreadsheets take no more. */
  private static final int MOST_COLUMNS = 16_384;

  /** A column's title, with the value that lies under it in the first row. */
  record Column(String title, ValueNode first) {}

  private final Document document;
  private final String path;
  private final boolean withBigArrays;

  Rows(Document document, String path, boolean withBigArrays) {
    this.document = document;
    this.path = path;
    this.withBigArrays = withBigArrays;
  }

  /** Returns the elements of each array that the path names, and any other node as a single row. */
  Stream<Node> stream() {
    return document.nodes(path).mapMulti(Rows::elementsOf);
  }

  List<Column> columns() {
    Node row =
        stream()
            .findFirst()
            .orElseThrow(() -> new BadInputException(path + " applies nowhere in this file"));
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
          columns.add(new Column(title.isEmpty() ? "value" : title, value));
        });
    return columns;
  }

  /** Returns the cells of a row. That of a value which does not apply is empty. */
  List<String> cellsOf(Node row, Function<ValueNode, String> format) {
    List<String> cells = new ArrayList<>();
    forEachCell(row, true, (value, applies) -> cells.add(applies ? format.apply(value) : ""));
    return cells;
  }

  private static void elementsOf(Node node, Consumer<Node> rows) {
    if (!node.applies()) {
      return;
    }
    if (node instanceof ArrayNode) {
      node.children().forEach(child -> elementsOf(child, rows));
    } else {
      rows.accept(node);
    }
  }

  private void forEachCell(
      Node node, boolean holderApplies, BiConsumer<ValueNode, Boolean> action) {
    boolean applies = holderApplies && node.applies();
    if (node instanceof ValueNode value) {
      action.accept(value, applies);
    } else if (withBigArrays || !(node instanceof ArrayNode array && Folding.isBig(array))) {
      node.children().forEach(child -> forEachCell(child, applies, action));
    }
  }
}
