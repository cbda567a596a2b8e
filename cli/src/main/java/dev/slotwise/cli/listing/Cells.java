package dev.slotwise.cli.listing;

import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.MissingNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The values of one record, as the cells of a row. Of its parts, only the single values have one,
 * and not raw bytes.
 */
public final class Cells {
  /** Spreadsheets take no more. */
  private static final int MOST_COLUMNS = 16_384;

  /** A column's title, and what lies under it. */
  public record Column(String title, Slot slot) {}

  private Cells() {}

  /**
   * Returns the columns of a row. Without {@code withBigArrays}, those that {@code show} folds have
   * none.
   */
  public static List<Column> columnsOf(Node row, boolean withBigArrays) {
    int prefix = row.path().toString().length();
    List<Column> columns = new ArrayList<>();
    forEach(
        row,
        true,
        withBigArrays,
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

  /** Returns the value under each column, which is empty where it does not apply. */
  public static List<Optional<ValueNode>> of(Node row, boolean withBigArrays) {
    return of(row, withBigArrays, missing -> {});
  }

  static List<Optional<ValueNode>> of(Node row, boolean withBigArrays, Consumer<Node> onMissing) {
    List<Optional<ValueNode>> cells = new ArrayList<>();
    forEach(
        row,
        true,
        withBigArrays,
        (cell, holderApplies) -> {
          if (holderApplies && cell instanceof MissingNode) {
            onMissing.accept(cell);
          }
          cells.add(
              holderApplies && cell.applies() ? Optional.of((ValueNode) cell) : Optional.empty());
        });
    return cells;
  }

  /**
   * Hands over a value or a missing part for each column, and whether all that holds it applies.
   */
  private static void forEach(
      Node node, boolean holderApplies, boolean withBigArrays, BiConsumer<Node, Boolean> action) {
    if (node instanceof ValueNode || node instanceof MissingNode) {
      action.accept(node, holderApplies);
      return;
    }
    boolean applies = holderApplies && node.applies();
    if (node instanceof LayoutNode layout) {
      layout.head().forEach(child -> forEach(child, applies, withBigArrays, action));
      Stream.concat(
              layout.layout().parts().stream().filter(Cells::hasColumn),
              layout.layout().derived().stream())
          .forEach(member -> forEach(layout.child(member), applies, withBigArrays, action));
    } else if (node instanceof ArrayNode array && (withBigArrays || !Folding.isBig(array))) {
      array.children().forEach(child -> forEach(child, applies, withBigArrays, action));
    }
  }

  private static boolean hasColumn(Slot part) {
    return !part.isList() && part.kind() != Kind.LAYOUT && part.kind() != Kind.BYTES;
  }
}
