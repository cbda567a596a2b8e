package dev.slotwise.cli.verbs;

import dev.slotwise.cli.layouts.BuiltIns;
import dev.slotwise.cli.layouts.LayoutOption;
import dev.slotwise.cli.layouts.StartOption;
import dev.slotwise.cli.listing.JsonListing;
import dev.slotwise.cli.listing.TextListing;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.Node;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code slotwise show}. */
@Command(
    name = "show",
    description =
        "Prints the offset, bytes, path and value of each slot of a file, and its gaps in hex.",
    footer = {
      "  slotwise show toll.bin --layout Toll.java",
      "  slotwise show ROME.SAV 'state.cityMap[12][40]'",
      "  slotwise show disk.img -l app.jar:org.demo.Boot --at 0x200 --json"
    })
public final class ShowCommand implements Verb {
  @Parameters(index = "0", paramLabel = "FILE", description = "The file to read.")
  private Path file = Path.of("");

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "PATH",
      description = "The part to show, such as rooms[2].door.")
  private String path = "";

  @Option(
      names = {"-a", "--all"},
      description = "Fold nothing: show every element of every array, and all of each gap.")
  private boolean all;

  @Option(names = "--json", description = "Print every value as JSON.")
  private boolean json;

  @Mixin private final LayoutOption layout;

  @Mixin private final StartOption at = new StartOption();

  public ShowCommand(BuiltIns builtIns) {
    this.layout = new LayoutOption(builtIns);
  }

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    Document document = layout.framingOf(file, at.offset()).read(file);
    Node node = document.node(path);
    if (json || all) {
      document.checkMagic(node);
    }
    layout.reportAssumption(terminal);
    if (json) {
      JsonListing.print(node, terminal);
    } else {
      TextListing.print(node, all, terminal);
    }
    return ExitStatus.FINE;
  }
}
