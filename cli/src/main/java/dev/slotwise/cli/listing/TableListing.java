package dev.slotwise.cli.listing;

import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Terminal.Style;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.ValueNode;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints records in aligned columns, for a person. */
public final class TableListing {

  private final int[] widths;

  private TableListing(int columns) {
    this.widths = new int[columns];
  }

  /**
   * Prints what a path names. The arrays that {@code show} folds are left out, unless {@code all}.
   */
  public static void print(
      Document document, String path, boolean all, Damage damage, Terminal terminal) {
    Rows rows = new Rows(document, path, all, damage);
    List<String> titles = after("path", rows.columns().stream().map(Cells.Column::title).toList());
    if (titles.size() == 1) {
      throw new BadInputException(
          "a row has no single values; give the path of an array, or --all");
    }
    Function<Node, List<String>> cells =
        row -> after(row.path().toString(), rows.cellsOf(row, TableListing::cell));
    TableListing table = new TableListing(titles.size());
    table.widenFor(titles);
    rows.stream().map(cells).forEach(table::widenFor);
    terminal.println(terminal.styled(Style.NAME, table.aligned(titles)));
    rows.stream().map(cells).map(table::aligned).forEach(terminal::println);
  }

  private static String cell(ValueNode value) {
    return value.display() + (value.matches() ? "" : " (wrong)");
  }

  private static List<String> after(String first, List<String> rest) {
    return Stream.concat(Stream.of(first), rest.stream()).toList();
  }

  private void widenFor(List<String> cells) {
    Arrays.setAll(widths, i -> Math.max(widths[i], cells.get(i).length()));
  }

  private String aligned(List<String> cells) {
    return IntStream.range(0, widths.length)
        .mapToObj(i -> cells.get(i) + " ".repeat(widths[i] - cells.get(i).length()))
        .collect(Collectors.joining("  "))
        .stripTrailing();
  }
}
