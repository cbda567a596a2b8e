package dev.slotwise.cli.verbs;

import dev.slotwise.cli.layouts.Framing;
import dev.slotwise.cli.layouts.LayoutOptions;
import dev.slotwise.cli.listing.JsonListing;
import dev.slotwise.cli.listing.TextListing;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import dev.slotwise.cli.tree.Node;
import java.io.IOException;
import java.nio.ByteBuffer;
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

  @Mixin private LayoutOptions layout = new LayoutOptions();

  @Option(
      names = {"-a", "--all"},
      description = "Fold nothing: show every element of every array, and all of each gap.")
  private boolean all;

  @Option(names = "--json", description = "Print every value as JSON.")
  private boolean json;

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    Framing framing = layout.framingOf(file);
    ByteBuffer bytes = framing.view(file);
    Node node = framing.resolve(path, bytes);
    if (json || all) {
      framing.checkAllMagic(file, node, bytes);
    }
    layout.reportAssumption(terminal);
    if (json) {
      new JsonListing(framing, bytes, terminal.out()).print(node);
    } else {
      new TextListing(framing, bytes, terminal, all).print(node);
    }
    return ExitStatus.FINE;
  }
}
