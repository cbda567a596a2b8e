package dev.slotwise.cli.caesar2;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.stream.IntStream;

/**
 * Finds the parts of a picture by their lines, as a person would, and knows none of its measures.
 */
final class Drawn {
  /** Taller than any letter, so that an upright line of this length is a frame or an axis. */
  private static final int LONG_LINE = 100;

  private final BufferedImage image;
  private final int paper;
  private final Point corner;
  private final int ink;

  Drawn(BufferedImage image) {
    this.image = image;
    this.paper = image.getRGB(0, 0);
    this.corner =
        IntStream.range(0, image.getWidth() * image.getHeight())
            .mapToObj(pixel -> new Point(pixel % image.getWidth(), pixel / image.getWidth()))
            .filter(at -> image.getRGB(at.x, at.y) != paper && lineDownFrom(at) >= LONG_LINE)
            .findFirst()
            .orElseThrow();
    this.ink = image.getRGB(corner.x, corner.y);
  }

  /** Returns the colour in the middle of a cell of a map that is {@code side} cells each way. */
  int cell(int side, int y, int x) {
    int size = (lineDownFrom(corner) - 2) / side;
    return image.getRGB(corner.x + 1 + x * size + size / 2, corner.y + 1 + y * size + size / 2);
  }

  /** Returns the colour in the middle of a box of the legend, which is right of the square map. */
  int swatch(int line) {
    int left = corner.x + lineDownFrom(corner);
    while (image.getRGB(left, corner.y) == paper) {
      left++;
    }
    int right = left;
    while (image.getRGB(right, corner.y) != paper) {
      right++;
    }
    int x = (left + right) / 2;
    int[] edges =
        IntStream.range(corner.y, image.getHeight())
            .filter(y -> (image.getRGB(x, y) == paper) != (image.getRGB(x, y - 1) == paper))
            .toArray();
    return image.getRGB(x, (edges[2 * line] + edges[2 * line + 1]) / 2);
  }

  /** Returns the space between the axes of a chart's first panel. */
  Rectangle firstPanel() {
    int right = image.getWidth() - 1;
    while (image.getRGB(right, corner.y) == paper) {
      right--;
    }
    int bottom = corner.y;
    while (image.getRGB((corner.x + right) / 2, bottom) != ink) {
      bottom++;
    }
    return new Rectangle(corner.x, corner.y, right - corner.x, bottom - corner.y);
  }

  private int lineDownFrom(Point start) {
    int colour = image.getRGB(start.x, start.y);
    return (int)
        IntStream.range(start.y, image.getHeight())
            .takeWhile(y -> image.getRGB(start.x, y) == colour)
            .count();
  }
}
