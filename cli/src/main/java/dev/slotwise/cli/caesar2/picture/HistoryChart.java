package dev.slotwise.cli.caesar2.picture;

import dev.slotwise.caesar2.save.GameDate;
import dev.slotwise.caesar2.save.HistoryRow;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.function.ToIntFunction;

/** Draws the yearly figures as three charts, one above another, since their units differ. */
public final class HistoryChart {
  private record Series(String name, int colour, ToIntFunction<HistoryRow> value) {}

  private record Panel(String heading, List<Series> series) {}

  private static final List<Panel> PANELS =
      List.of(
          new Panel(
              "Population (people)",
              List.of(new Series("Population", 0x2B6CB0, HistoryRow::population))),
          new Panel(
              "Treasury (denarii)", List.of(new Series("Treasury", 0xB7860B, HistoryRow::denarii))),
          new Panel(
              "Taxes of the year before (denarii)",
              List.of(
                  new Series("Population tax", 0x7B4FA8, HistoryRow::accountPopTax),
                  new Series("Industry tax", 0xE0701F, HistoryRow::accountIndTax))));
  private static final int LEFT = 170;
  private static final int RIGHT = 80;
  private static final int TOP = 100;
  private static final int WIDTH = 900;
  private static final int HEIGHT = 190;
  private static final int PANEL_PITCH = HEIGHT + 84;

  private final Canvas canvas =
      new Canvas(LEFT + WIDTH + RIGHT, TOP + PANELS.size() * PANEL_PITCH - 12);
  private final List<HistoryRow> rows;
  private final Scale years;

  private HistoryChart(List<HistoryRow> rows, Scale years) {
    this.rows = rows;
    this.years = years;
  }

  /** Draws one row or more. */
  public static Canvas draw(List<HistoryRow> rows) {
    LongSummaryStatistics span = rows.stream().mapToLong(HistoryRow::year).summaryStatistics();
    String first = GameDate.formatYear((int) span.getMin());
    String last = GameDate.formatYear((int) span.getMax());
    int labelWidth = Math.max(Canvas.textWidth(first), Canvas.textWidth(last));
    HistoryChart chart =
        new HistoryChart(
            rows,
            Scale.covering(span.getMin(), span.getMax(), Math.min(10, WIDTH / (labelWidth + 40))));
    chart.canvas.title(LEFT, 24, "History: " + first + (first.equals(last) ? "" : " to " + last));
    for (int i = 0; i < PANELS.size(); i++) {
      chart.drawPanel(PANELS.get(i), TOP + i * PANEL_PITCH);
    }
    chart.canvas.text(
        LEFT + (WIDTH - Canvas.textWidth("Year")) / 2,
        TOP + PANELS.size() * PANEL_PITCH - 44,
        "Year",
        Colours.INK);
    return chart.canvas;
  }

  private void drawPanel(Panel panel, int top) {
    LongSummaryStatistics span =
        panel.series().stream()
            .flatMapToLong(series -> rows.stream().mapToLong(row -> series.value().applyAsInt(row)))
            .summaryStatistics();
    Scale values = Scale.covering(Math.min(0, span.getMin()), Math.max(0, span.getMax()), 6);
    int bottom = top + HEIGHT;
    canvas.text(LEFT, top - 28, panel.heading(), Colours.INK);
    drawAxes(values, bottom);
    for (Series series : panel.series()) {
      drawSeries(series, values, bottom);
    }
    if (panel.series().size() > 1) {
      int left =
          LEFT
              + WIDTH
              - panel.series().stream()
                  .mapToInt(series -> 60 + Canvas.textWidth(series.name()))
                  .sum();
      for (Series series : panel.series()) {
        canvas.line(left + 26, top - 21, left + 50, top - 21, series.colour());
        canvas.text(left + 60, top - 28, series.name(), Colours.INK);
        left += 60 + Canvas.textWidth(series.name());
      }
    }
  }

  private void drawAxes(Scale values, int bottom) {
    for (long year : years.ticks()) {
      int x = LEFT + years.place(year, WIDTH);
      canvas.fill(x, bottom - HEIGHT, 1, HEIGHT, Colours.RULING);
      // Rounding a damaged year outwards can leave the range of int.
      canvas.tickBelow(x, bottom, year == (int) year ? GameDate.formatYear((int) year) : "");
    }
    for (long value : values.ticks()) {
      int y = bottom - values.place(value, HEIGHT);
      canvas.fill(LEFT, y, WIDTH + 1, 1, value == 0 ? Colours.INK : Colours.RULING);
      canvas.tickLeft(LEFT, y, String.format(Locale.ROOT, "%,d", value));
    }
    canvas.fill(LEFT, bottom - HEIGHT, 1, HEIGHT, Colours.INK);
  }

  private void drawSeries(Series series, Scale values, int bottom) {
    int[] xs = rows.stream().mapToInt(row -> LEFT + years.place(row.year(), WIDTH)).toArray();
    int[] ys =
        rows.stream()
            .mapToInt(row -> bottom - values.place(series.value().applyAsInt(row), HEIGHT))
            .toArray();
    for (int i = 0; i < xs.length; i++) {
      // Years that are missing or out of order are not joined, which would invent figures.
      boolean follows = i > 0 && rows.get(i).year() == rows.get(i - 1).year() + 1L;
      if (follows) {
        canvas.line(xs[i - 1], ys[i - 1], xs[i], ys[i], series.colour());
      } else {
        canvas.fill(xs[i] - 3, ys[i] - 3, 7, 7, series.colour());
      }
    }
  }
}
