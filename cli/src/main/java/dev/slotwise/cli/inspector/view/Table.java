package dev.slotwise.cli.inspector.view;

import dev.slotwise.cli.listing.Cells;
import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.InspectException;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.Slot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An array as a table, with a column for each value of an element, or as a heat map of one column.
 */
public final class Table {
  /** Sorting and drawing read every element, and keep a key for each. */
  private static final int MOST_READ_WHOLE = 1 << 21;

  /** One element. */
  public record Line(String id, String label, long offset, long size, List<String> cells) {}

  /** Some rows, and how many there are in all. */
  public record Window(long total, List<String> columns, List<Line> rows) {}

  /** A column that holds numbers. */
  public record Field(int column, String title) {}

  /** The values of one field in file order, of which an empty one is no number. */
  public record Heat(
      int rows,
      int columns,
      List<Field> fields,
      int field,
      List<Optional<Double>> values,
      double min,
      double max) {}

  private final ArrayNode array;
  private final List<Cells.Column> columns;
  private OptionalInt sortedBy = OptionalInt.empty();
  private int[] order = {};

  Table(Node node) {
    if (!(node instanceof ArrayNode found) || !found.applies() || !found.has(0)) {
      throw new InspectException(node.path() + " is no array with elements");
    }
    this.array = found;
    this.columns = Cells.columnsOf(elementOf(found, 0), false);
  }

  static boolean isGrid(ArrayNode array) {
    return array.applies()
        && array.has(0)
        && array.element(0) instanceof ArrayNode row
        && !(row.element(0) instanceof ArrayNode);
  }

  String id() {
    return Nodes.idOf(array);
  }

  public Window window(long from, int count, OptionalInt sort, boolean descending) {
    int total = array.elementCount();
    sort.ifPresent(this::sortBy);
    List<Line> lines = new ArrayList<>();
    for (long row = from; row < Math.min(total, from + count); row++) {
      int place = (int) (descending ? total - 1 - row : row);
      Node element = elementOf(array, sort.isPresent() ? order[place] : place);
      List<String> cells =
          cellsOf(element).stream().map(cell -> cell.map(ValueNode::display).orElse("")).toList();
      lines.add(
          new Line(
              Nodes.idOf(element),
              Nodes.idOf(element).substring(id().length()),
              element.offset(),
              element.size(),
              cells));
    }
    return new Window(total, columns.stream().map(Cells.Column::title).toList(), lines);
  }

  public Heat heat(int wanted) {
    List<Field> fields =
        IntStream.range(0, columns.size())
            .filter(column -> isNumber(columns.get(column).slot()))
            .mapToObj(column -> new Field(column, columns.get(column).title()))
            .toList();
    if (!isGrid(array) || fields.isEmpty()) {
      throw new InspectException(id() + " is no grid of two dimensions with a number in each cell");
    }
    int field =
        fields.stream().anyMatch(found -> found.column() == wanted)
            ? wanted
            : fields.get(0).column();
    double[] numbers = column(field).mapToDouble(Table::numberOf).toArray();
    DoubleSummaryStatistics range =
        DoubleStream.of(numbers).filter(Double::isFinite).summaryStatistics();
    return new Heat(
        array.length(),
        numbers.length / array.length(),
        fields,
        field,
        DoubleStream.of(numbers)
            .mapToObj(number -> Optional.of(number).filter(Double::isFinite))
            .toList(),
        range.getCount() == 0 ? 0 : range.getMin(),
        range.getCount() == 0 ? 0 : range.getMax());
  }

  private void sortBy(int column) {
    if (column >= columns.size()) {
      throw new InspectException(id() + " has no column " + column);
    }
    if (sortedBy.equals(OptionalInt.of(column))) {
      return;
    }
    Comparator<Integer> byKey;
    if (isNumber(columns.get(column).slot())) {
      double[] keys = column(column).mapToDouble(Table::numberOf).toArray();
      byKey = Comparator.comparingDouble(index -> keys[index]);
    } else {
      List<String> keys =
          column(column).map(cell -> cell.map(ValueNode::display).orElse("")).toList();
      byKey = Comparator.comparing(keys::get, String.CASE_INSENSITIVE_ORDER);
    }
    order =
        IntStream.range(0, array.elementCount())
            .boxed()
            .sorted(byKey)
            .mapToInt(Integer::intValue)
            .toArray();
    sortedBy = OptionalInt.of(column);
  }

  private Stream<Optional<ValueNode>> column(int column) {
    if (array.elementCount() > MOST_READ_WHOLE) {
      throw new InspectException(
          "%s has %s elements; at most %s can be sorted or drawn"
              .formatted(id(), array.elementCount(), MOST_READ_WHOLE));
    }
    return IntStream.range(0, array.elementCount())
        .mapToObj(index -> cellsOf(elementOf(array, index)).get(column));
  }

  private List<Optional<ValueNode>> cellsOf(Node element) {
    return element.applies()
        ? Cells.of(element, false)
        : Collections.nCopies(columns.size(), Optional.empty());
  }

  /** Returns an element by its place in file order, through all dimensions. */
  private static Node elementOf(ArrayNode array, int index) {
    if (array.isPart()) {
      return array.element(index);
    }
    int perRow = array.elementCount() / array.length();
    Node child = array.element(index / perRow);
    return child instanceof ArrayNode row ? elementOf(row, index % perRow) : child;
  }

  private static boolean isNumber(Slot slot) {
    return switch (slot.kind()) {
      case INTEGER, FLOAT, BOOLEAN, ENUM, SCALED, FLAGS -> true;
      case TIME, DOS_TIME, UUID, TEXT, BYTES, LAYOUT -> false;
    };
  }

  /** Returns NaN where there is no number. An enum and flags count as what is stored. */
  private static double numberOf(Optional<ValueNode> cell) {
    if (cell.isEmpty() || cell.get().get() instanceof Value.None) {
      return Double.NaN;
    }
    ValueNode node = cell.get();
    return switch (node.slot().kind()) {
      case INTEGER -> ((Value.Whole) node.get()).number().doubleValue();
      case ENUM -> ((Value.Code) node.get()).number().doubleValue();
      case FLOAT, SCALED -> node.asDouble();
      case BOOLEAN -> node.asBoolean() ? 1 : 0;
      case FLAGS -> (double) node.bits().read(node.bytes());
      case TIME, DOS_TIME, UUID, TEXT, BYTES, LAYOUT -> Double.NaN;
    };
  }
}
