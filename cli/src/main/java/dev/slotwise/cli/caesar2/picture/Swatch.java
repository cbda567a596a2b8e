package dev.slotwise.cli.caesar2.picture;

import java.util.List;

/**
 * A line of a legend.
 *
 * @param colours one, or a range of shades
 * @param isMark whether it is drawn on top of a cell, and does not fill it
 */
public record Swatch(String label, List<Integer> colours, boolean isMark) {
  public static Swatch of(String label, int colour) {
    return new Swatch(label, List.of(colour), false);
  }

  public static Swatch mark(String label, int colour) {
    return new Swatch(label, List.of(colour), true);
  }

  public int colour() {
    return colours.get(0);
  }
}
