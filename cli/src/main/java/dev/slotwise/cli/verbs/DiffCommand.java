package dev.slotwise.cli.verbs;

import dev.slotwise.cli.layouts.BuiltIns;
import dev.slotwise.cli.layouts.Framing;
import dev.slotwise.cli.layouts.LayoutOption;
import dev.slotwise.cli.layouts.PlaceOptions;
import dev.slotwise.cli.listing.JsonChanges;
import dev.slotwise.cli.listing.TextChanges;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.query.Change;
import dev.slotwise.inspect.query.Differ;
import dev.slotwise.inspect.query.Leftovers;
import dev.slotwise.schema.text.Phrases;
import java.io.IOException;
import java.nio.file.Path;
import java.util.OptionalLong;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code slotwise diff}. */
@Command(
    name = "diff",
    description =
        "Names every slot that differs between two files. For bits that have no name yet, it gives likely readings and a @Slot line to paste. Exits with 1 if anything differs.",
    footer = {
      "  slotwise diff before.bin after.bin --layout Toll.java",
      "  slotwise diff JAN.SAV FEB.SAV state.cityMap --json"
    })
public final class DiffCommand implements Verb {
  @Parameters(index = "0", paramLabel = "A", description = "The file before.")
  private Path before = Path.of("");

  @Parameters(index = "1", paramLabel = "B", description = "The file after.")
  private Path after = Path.of("");

  @Parameters(
      index = "2",
      arity = "0..1",
      paramLabel = "PATH",
      description = "The part to compare, such as rooms[2] or rooms[*].door.")
  private String path = "";

  @Option(names = "--json", description = "Print the changes as a JSON array.")
  private boolean json;

  @Mixin private final LayoutOption layout;

  @Mixin private final PlaceOptions place = new PlaceOptions();

  public DiffCommand(BuiltIns builtIns) {
    this.layout = new LayoutOption(builtIns);
  }

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    Framing framing = layout.framingOrGap(place, before, after).commonTo(before, after);
    Document old = framing.read(before);
    Document now = framing.read(after);
    old.nodes(path).forEach(old::checkMagic);
    now.nodes(path).forEach(now::checkMagic);
    layout.reportAssumption(terminal);
    Consumer<Consumer<Change>> changes = action -> Differ.forEachChange(old, now, path, action);
    boolean any =
        json ? JsonChanges.print(changes, terminal) : TextChanges.print(changes, terminal);
    OptionalLong outside = path.isBlank() ? Leftovers.firstChange(old, now) : OptionalLong.empty();
    String sizes =
        old.bytes().size() == now.bytes().size()
            ? ""
            : " They have %s and %s."
                .formatted(old.bytes().size(), Phrases.bytes(now.bytes().size()));
    outside.ifPresent(
        offset ->
            terminal.note(
                "The files %sdiffer %s, first at offset %s.%s"
                    .formatted(
                        any ? "also " : "",
                        old.root().hasParts()
                            ? "in bytes that nothing describes"
                            : "outside " + framing.layoutName(),
                        offset,
                        sizes)));
    return ExitStatus.findingsIf(any || outside.isPresent());
  }
}
