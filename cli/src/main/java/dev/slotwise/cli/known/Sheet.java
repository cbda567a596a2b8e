package dev.slotwise.cli.known;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.slotwise.cli.files.InputFile;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.schema.text.Escapes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The titles and rows of a CSV that has a column named {@code file}. No row is blank. */
record Sheet(Path path, char separator, Row titles, List<Row> rows) {
  private static final int MOST_BYTES = 1 << 24;
  private static final String FILE = "file";
  private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

  /** Some cells, without the spaces around them. */
  record Row(long line, List<String> cells) {
    String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }

    long filled() {
      return cells.stream().filter(cell -> !cell.isEmpty()).count();
    }
  }

  /** The separator is the one that gives a title {@code file}. Rows above that one are headings. */
  static Sheet read(Path path) throws IOException {
    byte[] bytes = InputFile.read(path, MOST_BYTES, "a CSV of known values");
    for (char separator : SEPARATORS) {
      List<Row> rows = new ArrayList<>();
      try (CsvReader<CsvRecord> records = open(bytes, separator)) {
        records.stream()
            .map(Sheet::rowOf)
            .dropWhile(
                row -> row.filled() < 2 || row.cells.stream().noneMatch(FILE::equalsIgnoreCase))
            .filter(row -> row.filled() > 0)
            .forEachOrdered(rows::add);
      } catch (CsvParseException misquoted) {
        // Before the titles, this only shows that the separator is another one.
        if (!rows.isEmpty()) {
          throw new BadInputException(
              "%s: a quote is out of place in the row after line %s"
                  .formatted(path, rows.get(rows.size() - 1).line));
        }
      }
      if (!rows.isEmpty()) {
        Sheet sheet = new Sheet(path, separator, rows.get(0), rows.subList(1, rows.size()));
        rows.forEach(sheet::requireSound);
        sheet.requireEvenRows();
        return sheet;
      }
    }
    throw new BadInputException(
        path + ": no row of titles with \"file\" and the name of a value, such as file,money");
  }

  private static CsvReader<CsvRecord> open(byte[] bytes, char separator) {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .detectBomHeader(true)
        .allowExtraFields(true)
        .allowMissingFields(true)
        .trimWhitespacesAroundQuotes(true)
        .ofCsvRecord(new ByteArrayInputStream(bytes));
  }

  private static Row rowOf(CsvRecord record) {
    return new Row(
        record.getStartingLineNumber(),
        record.getFields().stream().map(cell -> cell.replace('\u00A0', ' ').strip()).toList());
  }

  private void requireSound(Row row) {
    if (row.cells.stream().anyMatch(cell -> cell.indexOf('\uFFFD') >= 0)) {
      throw fault(row, "this is not UTF-8; save the file as CSV in UTF-8");
    }
    if (row.cells.stream().anyMatch(cell -> cell.lines().count() > 1) && !row.equals(titles)) {
      throw fault(row, "a cell runs over several lines; is a quote missing?");
    }
  }

  /** A separator within a value, as in 1,000, would move the cells after it to other columns. */
  private void requireEvenRows() {
    int width = titles.cells.size();
    int narrowest = rows.stream().mapToInt(row -> row.cells.size()).min().orElse(0);
    for (Row row : rows) {
      if (row.cells.size() > Math.max(width, narrowest)
          || row.cells.stream().skip(width).anyMatch(cell -> !cell.isEmpty())) {
        throw fault(
            row,
            "the row has %s cells, but there are %s titles; put quotes around a value that holds %s"
                .formatted(row.cells.size(), width, Escapes.quoted(String.valueOf(separator))));
      }
    }
  }

  int fileColumn() {
    int[] columns = columns().filter(at -> titles.cell(at).equalsIgnoreCase(FILE)).toArray();
    if (columns.length > 1) {
      throw fault(titles, "two columns are named \"file\"; rename one");
    }
    return columns[0];
  }

  IntStream columns() {
    return IntStream.range(0, titles.cells.size());
  }

  /** Returns a message about a row, after the file and the line. */
  String about(Row row, String message) {
    return path + ":" + row.line + ": " + message;
  }

  BadInputException fault(Row row, String message) {
    return new BadInputException(about(row, message));
  }
}
