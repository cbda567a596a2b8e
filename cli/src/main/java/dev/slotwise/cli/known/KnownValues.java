package dev.slotwise.cli.known;

import dev.slotwise.cli.known.Sheet.Row;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.convert.imports.Names;
import dev.slotwise.inspect.find.Finder;
import dev.slotwise.inspect.infer.Known;
import dev.slotwise.inspect.value.Numbers;
import dev.slotwise.schema.text.Escapes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Reads what a user knows of some samples, from a CSV as a spreadsheet saves it.
 *
 * <pre>
 * file,City funds,mayor
 * a.sav,"10,443",Alice
 * b.sav,281,
 * </pre>
 */
public final class KnownValues {
  private final Sheet sheet;
  private final List<Optional<Row>> rows;
  private final Consumer<String> remarks;
  private final Set<DecimalMark> marksOfSheet;

  /** The title that has led to each of the names that the bindings would use. */
  private final Map<String, String> claimed = new HashMap<>();

  private KnownValues(Sheet sheet, List<Path> samples, Consumer<String> remarks) {
    this.sheet = sheet;
    this.rows = SampleRows.of(sheet, samples, remarks);
    this.remarks = remarks;
    this.marksOfSheet =
        DecimalMark.shownBy(sheet.rows().stream().flatMap(row -> row.cells().stream()));
  }

  /**
   * Returns the columns in order, each with a value for the samples in order.
   *
   * @param remarks gets a sentence for each row, sample or column that is left out or in doubt
   * @throws BadInputException if the file is no such CSV, or could be read in two ways
   */
  public static List<Known> read(Path csv, List<Path> samples, Consumer<String> remarks)
      throws IOException {
    Sheet sheet = Sheet.read(csv);
    KnownValues reader = new KnownValues(sheet, samples, remarks);
    int fileColumn = sheet.fileColumn();
    return sheet
        .columns()
        .filter(column -> column != fileColumn)
        .mapToObj(reader::column)
        .flatMap(Optional::stream)
        .toList();
  }

  private Optional<Known> column(int column) {
    String title = sheet.titles().cell(column);
    Optional<String> name =
        Optional.of(title)
            .filter(words -> words.codePoints().anyMatch(Character::isLetterOrDigit))
            .map(words -> new Names().member(words).java());
    List<Optional<Row>> filled =
        rows.stream().map(row -> row.filter(given -> !given.cell(column).isEmpty())).toList();
    Optional<Row> first = filled.stream().flatMap(Optional::stream).findFirst();
    if (first.isEmpty() || name.isEmpty()) {
      if (first.isPresent() && title.isEmpty() && isLast(column)) {
        throw sheet.fault(first.get(), "a value lies after the last title; give its column one");
      }
      if (first.isPresent() || name.isPresent()) {
        String lack = name.isEmpty() ? "no word in its title" : "no value for any sample";
        remarks.accept(
            sheet.about(
                sheet.titles(),
                "column %s has %s, so it is left out.".formatted(column + 1, lack)));
      }
      return Optional.empty();
    }
    claim(name.get(), title);
    return Optional.of(new Known(name.get(), valuesOf(filled, column)));
  }

  private boolean isLast(int column) {
    return sheet.titles().cells().stream().skip(column).allMatch(String::isEmpty);
  }

  private void claim(String name, String title) {
    for (String claim : Names.claimsOf(name, Names.Extra.RAW)) {
      String other = claimed.putIfAbsent(claim, title);
      if (other != null) {
        throw sheet.fault(
            sheet.titles(),
            "the titles %s and %s give Java names that clash; rename one"
                .formatted(Escapes.quoted(other), Escapes.quoted(title)));
      }
    }
  }

  /** Numbers are made plain only in a column of numbers, since a text must stay as it is. */
  private List<Optional<String>> valuesOf(List<Optional<Row>> filled, int column) {
    Set<DecimalMark> marks =
        DecimalMark.shownBy(sheet.rows().stream().map(row -> row.cell(column)));
    List<String> cells =
        filled.stream().flatMap(Optional::stream).map(row -> row.cell(column)).toList();
    boolean areNumbers =
        cells.stream()
            .allMatch(
                cell -> !DecimalMark.readingsOf(cell).isEmpty() || Numbers.parse(cell).isPresent());
    if (!areNumbers && Finder.mayBeMistyped(cells)) {
      remarks.accept(
          sheet.about(
              sheet.titles(),
              "the column %s is taken as text. Write a number as 1000 or 21.5, and a time as 2001-02-03T04:05:06Z."
                  .formatted(Escapes.quoted(sheet.titles().cell(column)))));
    }
    return filled.stream()
        .map(
            row -> row.map(given -> areNumbers ? number(given, column, marks) : given.cell(column)))
        .toList();
  }

  /** Whether 1,000 is a thousand or one is told by its column, or else by the rest of the sheet. */
  private String number(Row row, int column, Set<DecimalMark> marksOfColumn) {
    String cell = row.cell(column);
    List<String> readings = DecimalMark.readingsOf(cell);
    if (readings.size() < 2) {
      return readings.stream().findFirst().orElse(cell);
    }
    Set<DecimalMark> marks = marksOfColumn.isEmpty() ? marksOfSheet : marksOfColumn;
    // Where the comma is a decimal mark, spreadsheets part cells with semicolons or tabs.
    boolean suggestsPoint =
        sheet.separator() == ',' || (sheet.separator() != ';' && !cell.contains(","));
    if (marks.size() > 1 || (marks.isEmpty() && !suggestsPoint)) {
      throw sheet.fault(
          row,
          "%s could be %s or %s; write it without a mark for thousands, or with a fourth decimal"
              .formatted(Escapes.quoted(cell), readings.get(0), readings.get(1)));
    }
    return marks.stream().findFirst().orElse(DecimalMark.POINT).read(cell).orElseThrow();
  }
}
