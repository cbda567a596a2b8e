package dev.slotwise.cli.caesar2;

import dev.slotwise.caesar2.save.HistoryRow;
import dev.slotwise.cli.caesar2.files.GameFiles;
import dev.slotwise.cli.caesar2.files.Outputs;
import dev.slotwise.cli.caesar2.picture.HistoryChart;
import dev.slotwise.cli.files.OutputFile;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code slotwise caesar2 history}. */
@Command(
    name = "history",
    description = "Gives the yearly population, treasury and taxes, as CSV or as a chart.",
    footer = {
      "  slotwise caesar2 history ROME.SAV",
      "  slotwise caesar2 history HISTORY.DAT -o years.csv",
      "  slotwise caesar2 history ROME.SAV -o chart.png"
    })
final class HistoryCommand implements Verb {
  private static final String COLUMNS = "year,population,denarii,population_tax,industry_tax";
  private static final OutputFile.Kind TABLE =
      OutputFile.Kind.startingWith(
          (COLUMNS + "\n").getBytes(StandardCharsets.UTF_8), "table of these years");

  @Parameters(paramLabel = "FILE", description = "A save, or HISTORY.DAT.")
  private Path file = Path.of("");

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT",
      description = "A .csv or .png file to write. Without it, CSV is printed.")
  private Optional<Path> output = Optional.empty();

  @Option(names = "--force", description = OutputFile.FORCE_HELP)
  private boolean force;

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    List<HistoryRow> years = GameFiles.history(file);
    if (output.isPresent()) {
      OutputFile target = new OutputFile(output.get(), force);
      target.requireApart(file);
      target.write(
          Outputs.endsIn(output.get(), ".csv") ? TABLE : Outputs.PICTURE,
          contentOf(output.get(), years));
    } else {
      csv(years).lines().forEach(terminal::println);
    }
    if (years.isEmpty()) {
      terminal.note(noYears());
    }
    return ExitStatus.FINE;
  }

  private byte[] contentOf(Path target, List<HistoryRow> years) throws IOException {
    if (Outputs.endsIn(target, ".csv")) {
      return csv(years).getBytes(StandardCharsets.UTF_8);
    }
    if (!Outputs.endsIn(target, ".png")) {
      throw new BadInputException(
          target + ": the name must end in .csv for a table, or .png for a chart");
    }
    if (years.isEmpty()) {
      throw new BadInputException(noYears() + ", so there is nothing to chart");
    }
    return HistoryChart.draw(years).toPng();
  }

  private String noYears() {
    return file + " has no finished year yet";
  }

  /** Every cell below the header is an integer, so none needs quoting or can be a formula. */
  private static String csv(List<HistoryRow> years) {
    StringJoiner lines = new StringJoiner("\n", "", "\n").add(COLUMNS);
    for (HistoryRow row : years) {
      lines.add(
          "%s,%s,%s,%s,%s"
              .formatted(
                  row.year(),
                  row.population(),
                  row.denarii(),
                  row.accountPopTax(),
                  row.accountIndTax()));
    }
    return lines.toString();
  }
}
