package dev.slotwise.cli.caesar2;

import dev.slotwise.caesar2.save.GameStateReader;
import dev.slotwise.cli.caesar2.files.GameFiles;
import dev.slotwise.cli.caesar2.files.Outputs;
import dev.slotwise.cli.caesar2.map.Grid;
import dev.slotwise.cli.caesar2.map.HeatMap;
import dev.slotwise.cli.caesar2.picture.Colouring;
import dev.slotwise.cli.caesar2.picture.GridPicture;
import dev.slotwise.cli.files.OutputFile;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code slotwise caesar2 map}. */
@Command(
    name = "map",
    description =
        "Draws a save's city, province or battlefield, or a heat map of any field of their cells.",
    footer = {
      "  slotwise caesar2 map ROME.SAV -o city.png",
      "  slotwise caesar2 map ROME.SAV --grid province -o province.png",
      "  slotwise caesar2 map ROME.SAV --field landValue -o value.png"
    })
final class MapCommand implements Verb {
  @Parameters(paramLabel = "FILE", description = "A save.")
  private Path file = Path.of("");

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "PNG",
      description = "The picture to write.")
  private Path output = Path.of("");

  @Option(
      names = {"-g", "--grid"},
      paramLabel = "GRID",
      description = "city (the default), province or battle.")
  private Grid grid = Grid.CITY;

  @Option(
      names = {"-f", "--field"},
      paramLabel = "NAME",
      description =
          "Draw a heat map of this slot of a cell. To list the slots: slotwise show FILE 'state.cityMap[0][0]'")
  private Optional<String> field = Optional.empty();

  @Option(names = "--force", description = OutputFile.FORCE_HELP)
  private boolean force;

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    GameStateReader state = GameFiles.save(file).state();
    OutputFile picture = new OutputFile(output, force);
    picture.requireApart(file);
    if (!Outputs.endsIn(output, ".png")) {
      throw new BadInputException(
          output + ": a map is a PNG picture, so its name must end in .png");
    }
    Colouring colouring =
        field.isPresent() ? HeatMap.of(state, grid, field.get()) : grid.byKind(state);
    String title = grid.title() + ": " + CodeNames.placeAndDate(state);
    picture.write(Outputs.PICTURE, GridPicture.draw(title, grid.side(), colouring).toPng());
    return ExitStatus.FINE;
  }
}
