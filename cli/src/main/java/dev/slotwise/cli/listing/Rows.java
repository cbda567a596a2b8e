package dev.slotwise.cli.listing;

import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.Walk;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What a path names, as rows of a table: a row for each record, and a column for each value in it.
 * The rows are walked afresh for each use, so that none is held in memory.
 */
final class Rows {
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

  List<Cells.Column> columns() {
    Node row =
        stream()
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInputException(
                        damage.firstCause().orElse(path + " applies nowhere in this file")));
    return Cells.columnsOf(row, withBigArrays);
  }

  /** Returns the cells of a row. That of a value which does not apply is empty. */
  List<String> cellsOf(Node row, Function<ValueNode, String> format) {
    return Cells.of(row, withBigArrays, damage::note).stream()
        .map(cell -> cell.map(format).orElse(""))
        .toList();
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
}
