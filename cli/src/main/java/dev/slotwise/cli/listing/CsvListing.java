package dev.slotwise.cli.listing;

import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.value.Hex;
import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Escapes;
import java.util.List;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints records as CSV, for a spreadsheet or a script. Numbers are decimal, and have no unit. */
public final class CsvListing {
  private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@]");

  /** CSV can hold tabs and line ends. Other control characters would act on a terminal. */
  private static final Pattern WITHIN_A_LINE = Pattern.compile("[^\\n\\t]+");

  private CsvListing() {}

  /** Prints every value of what a path names. */
  public static void print(Document document, String path, Damage damage, Terminal terminal) {
    Rows rows = new Rows(document, path, true, damage);
    terminal.println(line("path", rows.columns().stream().map(CsvListing::titleOf).toList()));
    rows.stream()
        .forEach(
            row ->
                terminal.println(line(row.path().toString(), rows.cellsOf(row, CsvListing::cell))));
  }

  private static String titleOf(Cells.Column column) {
    Slot slot = column.slot();
    String unit = slot.kind() == Kind.SCALED ? slot.scaled().unit() : "";
    return column.title() + (unit.isEmpty() ? "" : " (" + Escapes.printable(unit) + ")");
  }

  private static String cell(ValueNode node) {
    Value value = node.get();
    if (value instanceof Value.None) {
      return "";
    }
    return switch (node.slot().kind()) {
      case INTEGER, FLOAT, BOOLEAN, TIME, DOS_TIME, UUID, FLAGS -> value.toString();
      case SCALED -> node.slot().scaled().digitsOf(((Value.Scaled) value).number());
      case ENUM -> node.asConstant().orElseGet(() -> ((Value.Code) value).number().toString());
      case TEXT -> asText(node.asText());
      case BYTES, LAYOUT -> {
        StringBuilder digits = new StringBuilder("0x");
        Hex.inPieces(node.bytes(), digits::append);
        yield digits.toString();
      }
    };
  }

  /** A spreadsheet would run text that starts like a formula, unless an apostrophe comes first. */
  private static String asText(String text) {
    String safe =
        WITHIN_A_LINE
            .matcher(text)
            .replaceAll(run -> Matcher.quoteReplacement(Escapes.printable(run.group())));
    return FORMULA.matcher(safe).lookingAt() || safe.startsWith("'") ? "'" + safe : safe;
  }

  private static String line(String path, List<String> cells) {
    return Stream.concat(Stream.of(path), cells.stream())
        .map(CsvListing::quoted)
        .collect(Collectors.joining(","));
  }

  /** Some locales split at semicolons, so a cell with one is quoted too. */
  private static String quoted(String cell) {
    return cell.chars().anyMatch(c -> ",;\"\n\t".indexOf(c) >= 0)
        ? '"' + cell.replace("\"", "\"\"") + '"'
        : cell;
  }
}
