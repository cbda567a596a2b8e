package dev.slotwise.cli.verbs;

import dev.slotwise.cli.layouts.BuiltIns;
import dev.slotwise.cli.layouts.LayoutOption;
import dev.slotwise.cli.layouts.PlaceOptions;
import dev.slotwise.cli.listing.Findings;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import dev.slotwise.inspect.Check;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.Ownership;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code slotwise check}. */
@Command(
    name = "check",
    description =
        "Finds parts that the file cannot hold, wrong checksums, values outside their range, unknown codes, and bytes that are no value. It notes bytes that are owned twice, or by nothing. Exits with 1 for errors; notes alone give 0.",
    footer = {
      "  slotwise check download.zip",
      "  slotwise check game.sav --layout Save.java",
      "  slotwise check log.bin --layout Entry.java --count all"
    })
public final class CheckCommand implements Verb {
  @Parameters(index = "0", paramLabel = "FILE", description = "The file to check.")
  private Path file = Path.of("");

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "PATH",
      description = "The part to check, such as rooms[2] or rooms[*].door.")
  private String path = "";

  @Option(
      names = {"-a", "--all"},
      description = "Print every finding, however many elements have the same one.")
  private boolean all;

  @Mixin private final LayoutOption layout;
  @Mixin private final PlaceOptions place = new PlaceOptions();

  public CheckCommand(BuiltIns builtIns) {
    this.layout = new LayoutOption(builtIns);
  }

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    Document document = layout.framingOf(file, place).read(file);
    document.nodes(path).forEach(document::checkMagic);
    layout.reportAssumption(terminal);
    Findings findings = new Findings(all, terminal);
    Check.forEachFinding(document, path, findings::print);
    if (path.isBlank() && document.root().hasParts()) {
      findings.printUndescribed(Ownership.of(document, findings::print));
    }
    return ExitStatus.findingsIf(findings.finish());
  }
}
