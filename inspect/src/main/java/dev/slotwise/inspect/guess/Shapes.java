package dev.slotwise.inspect.guess;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Suggests the grids that a run of bytes could be. */
public final class Shapes {
  private static final int SMALLEST_SIDE = 4;
  private static final int MOST_OBLONG = 4;
  private static final int LARGEST_CELL = 64;
  private static final int MOST_SQUARES = 4;

  /** The rows and columns of a grid. */
  public record Grid(int rows, int columns) {}

  private Shapes() {}

  /**
   * Returns the squarest grids of 1, 2 and 4 bytes to a cell both ways, and then exact squares of
   * larger cells.
   */
  public static List<Grid> of(int size) {
    Stream<Grid> ofNumbers =
        IntStream.of(1, 2, 4)
            .filter(cell -> size % cell == 0)
            .mapToObj(cell -> squarest(size / cell))
            .flatMap(Optional::stream)
            .flatMap(
                grid ->
                    Stream.of(grid, new Grid(/* rows= */ grid.columns, /* columns= */ grid.rows)));
    Stream<Grid> ofRecords =
        IntStream.rangeClosed(3, LARGEST_CELL)
            .filter(cell -> size % cell == 0)
            .mapToObj(cell -> squarest(size / cell))
            .flatMap(Optional::stream)
            .filter(grid -> grid.rows == grid.columns)
            .limit(MOST_SQUARES);
    return Stream.concat(ofNumbers, ofRecords).distinct().toList();
  }

  private static Optional<Grid> squarest(int cells) {
    return IntStream.iterate(
            (int) Math.sqrt(cells), side -> side >= SMALLEST_SIDE, side -> side - 1)
        .filter(side -> cells % side == 0 && cells / side <= MOST_OBLONG * side)
        .mapToObj(side -> new Grid(cells / side, side))
        .findFirst();
  }
}
