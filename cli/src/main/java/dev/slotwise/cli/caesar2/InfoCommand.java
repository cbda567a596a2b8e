package dev.slotwise.cli.caesar2;

import dev.slotwise.caesar2.save.GameStateReader;
import dev.slotwise.cli.caesar2.files.GameFiles;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code slotwise caesar2 info}. */
@Command(
    name = "info",
    description = "Prints a save's date, province, treasury, population and ratings.",
    footer = "  slotwise caesar2 info ROME.SAV")
final class InfoCommand implements Verb {
  @Parameters(paramLabel = "FILE", description = "A save.")
  private Path file = Path.of("");

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    describe(GameFiles.save(file).state(), terminal);
    return ExitStatus.FINE;
  }

  static void describe(GameStateReader state, Terminal terminal) {
    String monthCode = state.month().isPresent() ? "" : " (code " + state.monthCode() + ")";
    String taxes = "population " + state.popTaxRate() + "%, industry " + state.indTaxRate() + "%";
    String ratings =
        "empire %s, peace %s, prosperity %s, culture %s"
            .formatted(
                state.empireRating(),
                state.peaceRating(),
                state.prosperityRating(),
                state.cultureRating());
    print(terminal, "Date", state.date() + monthCode);
    print(terminal, "Province", CodeNames.of(state.provinceIs(), state.provinceIsCode()));
    print(terminal, "Rank", CodeNames.of(state.playerRank(), state.playerRankCode()));
    print(terminal, "Skill", CodeNames.of(state.skillLevel(), state.skillLevelCode()));
    print(terminal, "Treasury", state.denarii() + " denarii");
    print(terminal, "Savings", state.playersDenarii() + " denarii");
    print(terminal, "Population", Integer.toString(state.population()));
    print(terminal, "Tax rates", taxes);
    print(terminal, "Ratings", ratings);
  }

  private static void print(Terminal terminal, String label, String value) {
    terminal.println(
        terminal.styled(Terminal.Style.NAME, String.format(Locale.ROOT, "%-12s", label)) + value);
  }
}
