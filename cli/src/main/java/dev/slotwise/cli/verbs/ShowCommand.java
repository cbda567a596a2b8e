package dev.slotwise.cli.verbs;

import dev.slotwise.cli.layouts.BuiltIns;
import dev.slotwise.cli.layouts.LayoutOption;
import dev.slotwise.cli.layouts.PlaceOptions;
import dev.slotwise.cli.listing.CsvListing;
import dev.slotwise.cli.listing.Damage;
import dev.slotwise.cli.listing.JsonListing;
import dev.slotwise.cli.listing.TableListing;
import dev.slotwise.cli.listing.TextListing;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.Node;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code slotwise show}. */
@Command(
    name = "show",
    description =
        "Prints the offset, bytes, path and value of each slot and part of a file, and its gaps in hex. Exits with 1 if a part is damaged.",
    footer = {
      "  slotwise show photo.png",
      "  slotwise show doom.wad 'lumps[*]' --table",
      "  slotwise show toll.bin --layout Toll.java",
      "  slotwise show ROME.SAV 'state.cityMap[12][40]'",
      "  slotwise show log.bin -l Entry.java --count all --table",
      "  slotwise show disk.img -l app.jar:org.demo.Boot --at 0x200 --json"
    })
public final class ShowCommand implements Verb {
  /** At most one of these is given. */
  static final class Form {
    @Option(names = "--json", description = "Print every value as JSON.")
    private boolean json;

    @Option(names = "--table", description = "Print a row for each record of an array.")
    private boolean table;

    @Option(names = "--csv", description = "Print those rows as CSV, with every value.")
    private boolean csv;
  }

  @Parameters(index = "0", paramLabel = "FILE", description = "The file to read.")
  private Path file = Path.of("");

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "PATH",
      description = "The part to show, such as rooms[2].door or rooms[*].door.")
  private String path = "";

  @Option(
      names = {"-a", "--all"},
      description = "Fold nothing: show every element of every array, and all of each gap.")
  private boolean all;

  @ArgGroup private Form form = new Form();

  @Mixin private final LayoutOption layout;

  @Mixin private final PlaceOptions place = new PlaceOptions();

  public ShowCommand(BuiltIns builtIns) {
    this.layout = new LayoutOption(builtIns);
  }

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    Document document = layout.framingOrGap(place, file).read(file);
    Stream<Node> nodes = document.nodes(path);
    if (all || form.json || form.table || form.csv) {
      nodes.forEach(document::checkMagic);
    }
    layout.reportAssumption(terminal);
    Damage damage = new Damage();
    if (form.json) {
      JsonListing.print(document, path, damage, terminal);
    } else if (form.table) {
      TableListing.print(document, path, all, damage, terminal);
    } else if (form.csv) {
      CsvListing.print(document, path, damage, terminal);
    } else {
      TextListing.print(document, path, all, damage, terminal);
    }
    return ExitStatus.findingsIf(damage.report(terminal));
  }
}
