package dev.slotwise.cli.caesar2.picture;

import java.util.OptionalInt;

/**
 * How one cell is drawn.
 *
 * @param building a number that the cells of one building share, so that they are outlined together
 * @param mark the colour of a small square on top
 */
public record Tile(int colour, OptionalInt building, OptionalInt mark) {
  public static Tile plain(int colour) {
    return new Tile(colour, OptionalInt.empty(), OptionalInt.empty());
  }

  public Tile partOf(int number) {
    return new Tile(colour, OptionalInt.of(number), mark);
  }

  public Tile marked(Swatch swatch) {
    return new Tile(colour, building, OptionalInt.of(swatch.colour()));
  }
}
