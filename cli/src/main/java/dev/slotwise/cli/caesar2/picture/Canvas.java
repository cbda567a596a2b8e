package dev.slotwise.cli.caesar2.picture;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A picture being drawn, with x to the right and y down. What falls outside it is dropped. */
public final class Canvas {
  /** The height of a capital letter in plain text. */
  static final int TEXT_HEIGHT = 14;

  private static final int TEXT_DOT = 2;
  private static final int TITLE_DOT = 3;

  static {
    // With DISPLAY set, Java would load its X11 library, which a headless JDK does not have.
    System.setProperty("java.awt.headless", "true");
  }

  private final BufferedImage image;

  Canvas(int width, int height) {
    image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    fill(0, 0, width, height, Colours.PAPER);
  }

  static int textWidth(String text) {
    return TEXT_DOT * dotsOf(text);
  }

  static int titleWidth(String text) {
    return TITLE_DOT * dotsOf(text);
  }

  private static int dotsOf(String text) {
    return text.chars().map(character -> PixelFont.advanceOf((char) character)).sum();
  }

  void fill(int left, int top, int width, int height, int colour) {
    for (int y = Math.max(0, top); y < Math.min(top + height, image.getHeight()); y++) {
      for (int x = Math.max(0, left); x < Math.min(left + width, image.getWidth()); x++) {
        image.setRGB(x, y, colour);
      }
    }
  }

  /** Fills a rectangle, and draws a line of ink just outside it. */
  void box(int left, int top, int width, int height, int colour) {
    fill(left - 1, top - 1, width + 2, height + 2, Colours.INK);
    fill(left, top, width, height, colour);
  }

  /** Draws a line three pixels thick. */
  void line(int fromX, int fromY, int toX, int toY, int colour) {
    int steps = Math.max(1, Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY)));
    for (int step = 0; step <= steps; step++) {
      fill(
          fromX + Math.round((toX - fromX) * step / (float) steps) - 1,
          fromY + Math.round((toY - fromY) * step / (float) steps) - 1,
          3,
          3,
          colour);
    }
  }

  void text(int left, int top, String text, int colour) {
    write(left, top, text, colour, TEXT_DOT);
  }

  void title(int left, int top, String text) {
    write(left, top, text, Colours.INK, TITLE_DOT);
  }

  /** Labels a place on a horizontal axis that runs along {@code y}. */
  void tickBelow(int x, int y, String label) {
    fill(x, y, 1, 6, Colours.INK);
    text(x - textWidth(label) / 2 + 1, y + 11, label, Colours.FAINT_INK);
  }

  /** Labels a place on a vertical axis that runs along {@code x}. */
  void tickLeft(int x, int y, String label) {
    fill(x - 6, y, 6, 1, Colours.INK);
    text(x - 9 - textWidth(label), y - TEXT_HEIGHT / 2, label, Colours.FAINT_INK);
  }

  private void write(int left, int top, String text, int colour, int dot) {
    int pen = left;
    for (int i = 0; i < text.length(); i++) {
      List<String> rows = PixelFont.rowsOf(text.charAt(i));
      for (int y = 0; y < rows.size(); y++) {
        for (int x = 0; x < rows.get(y).length(); x++) {
          if (rows.get(y).charAt(x) == '#') {
            fill(pen + x * dot, top + y * dot, dot, dot, colour);
          }
        }
      }
      pen += dot * PixelFont.advanceOf(text.charAt(i));
    }
  }

  public byte[] toPng() throws IOException {
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    // Given a plain stream, ImageIO would want a temporary file.
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
      ImageIO.write(image, "png", out);
    }
    return png.toByteArray();
  }
}
