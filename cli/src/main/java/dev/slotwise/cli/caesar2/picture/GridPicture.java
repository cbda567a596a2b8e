package dev.slotwise.cli.caesar2.picture;

import java.util.List;

/** Draws a square grid, north up, with a title, numbered axes and a legend. */
public final class GridPicture {
  private static final int LEFT = 60;
  private static final int TOP = 90;
  private static final int MARGIN = 24;
  private static final int MOST_PIXELS = 800;
  private static final int SWATCH_WIDTH = 32;
  private static final int SWATCH_HEIGHT = 20;
  private static final int LEGEND_LINE = 32;
  private static final int TICK_CELLS = 10;

  private final Canvas canvas;
  private final Colouring colouring;
  private final int side;
  private final int cell;

  private GridPicture(Canvas canvas, Colouring colouring, int side) {
    this.canvas = canvas;
    this.colouring = colouring;
    this.side = side;
    this.cell = MOST_PIXELS / side;
  }

  /** Draws a grid that is {@code side} cells each way. */
  public static Canvas draw(String title, int side, Colouring colouring) {
    int pixels = MOST_PIXELS / side * side;
    int legendLeft = LEFT + pixels + MARGIN;
    int labelWidth =
        colouring.legend().stream()
            .mapToInt(swatch -> Canvas.textWidth(swatch.label()))
            .max()
            .orElse(0);
    int headingWidth = Math.max(Canvas.titleWidth(title), Canvas.textWidth(colouring.caption()));
    Canvas canvas =
        new Canvas(
            Math.max(legendLeft + SWATCH_WIDTH + 12 + labelWidth, LEFT + headingWidth) + MARGIN,
            TOP + pixels + 70);
    canvas.title(LEFT, MARGIN, title);
    canvas.text(LEFT, TOP - 30, colouring.caption(), Colours.FAINT_INK);
    GridPicture picture = new GridPicture(canvas, colouring, side);
    picture.drawAxes();
    for (int y = 0; y < side; y++) {
      for (int x = 0; x < side; x++) {
        picture.drawTile(y, x);
      }
    }
    picture.drawLegend(legendLeft);
    return canvas;
  }

  private void drawAxes() {
    int pixels = side * cell;
    canvas.box(LEFT, TOP, pixels, pixels, Colours.PAPER);
    for (int index = 0; index < side; index += TICK_CELLS) {
      int middle = index * cell + cell / 2;
      canvas.tickBelow(LEFT + middle, TOP + pixels, Integer.toString(index));
      canvas.tickLeft(LEFT, TOP + middle, Integer.toString(index));
    }
    String units = "Cells: x grows east (right), y south (down)";
    canvas.text(
        LEFT + (pixels - Canvas.textWidth(units)) / 2, TOP + pixels + 40, units, Colours.FAINT_INK);
  }

  private void drawTile(int y, int x) {
    Tile tile = colouring.tileAt(y, x);
    int left = LEFT + x * cell;
    int top = TOP + y * cell;
    canvas.fill(left, top, cell, cell, tile.colour());
    int outline = Colours.along(List.of(tile.colour(), Colours.INK), 0.45);
    if (x > 0 && !colouring.tileAt(y, x - 1).building().equals(tile.building())) {
      canvas.fill(left, top, 1, cell, outline);
    }
    if (y > 0 && !colouring.tileAt(y - 1, x).building().equals(tile.building())) {
      canvas.fill(left, top, cell, 1, outline);
    }
    int inset = cell / 4;
    tile.mark()
        .ifPresent(
            colour ->
                canvas.box(left + inset, top + inset, cell - 2 * inset, cell - 2 * inset, colour));
  }

  private void drawLegend(int left) {
    int top = TOP;
    for (Swatch swatch : colouring.legend()) {
      if (swatch.isMark()) {
        canvas.box(
            left + SWATCH_WIDTH / 2 - 5, top + SWATCH_HEIGHT / 2 - 5, 10, 10, swatch.colour());
      } else {
        canvas.box(left, top, SWATCH_WIDTH, SWATCH_HEIGHT, swatch.colour());
        for (int x = 0; x < SWATCH_WIDTH; x++) {
          canvas.fill(
              left + x,
              top,
              1,
              SWATCH_HEIGHT,
              swatch.colours().get(x * swatch.colours().size() / SWATCH_WIDTH));
        }
      }
      canvas.text(left + SWATCH_WIDTH + 12, top + 3, swatch.label(), Colours.INK);
      top += LEGEND_LINE;
    }
  }
}
