package dev.slotwise.cli.verbs;

import dev.slotwise.cli.diff.ChangeReport;
import dev.slotwise.cli.diff.Differ;
import dev.slotwise.cli.diff.JsonChanges;
import dev.slotwise.cli.diff.TextChanges;
import dev.slotwise.cli.diff.Versions;
import dev.slotwise.cli.layouts.AnyCase;
import dev.slotwise.cli.layouts.Framing;
import dev.slotwise.cli.layouts.LayoutOptions;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import dev.slotwise.cli.tree.Node;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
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
      description = "The part to compare, such as rooms[2].")
  private String path = "";

  @Mixin private LayoutOptions layout = new LayoutOptions();

  @Option(names = "--json", description = "Print the changes as a JSON array.")
  private boolean json;

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    before = AnyCase.find(before);
    after = AnyCase.find(after);
    Framing framing = layout.framingOf(before);
    Versions versions = new Versions(framing.view(before), framing.view(after));
    framing.resolve(path, versions.before());
    Node node = framing.resolve(path, versions.after());
    ChangeReport report =
        json
            ? new JsonChanges(framing, versions, terminal.out())
            : new TextChanges(framing, versions, terminal);
    boolean any = new Differ(versions, report).compare(node);
    report.end();
    if (framing.inLongerFile() && differOutside(framing)) {
      terminal.note(
          "The files also differ outside " + framing.root().layout().name().localName() + ".");
    }
    return ExitStatus.findingsIf(any);
  }

  private boolean differOutside(Framing framing) throws IOException {
    long first = Files.mismatch(before, after);
    long end = framing.inFile(framing.root().size());
    if (first < framing.start() || first >= end) {
      return first >= 0;
    }
    try (InputStream one = Files.newInputStream(before);
        InputStream other = Files.newInputStream(after)) {
      one.skipNBytes(end);
      other.skipNBytes(end);
      byte[] piece;
      do {
        piece = one.readNBytes(1 << 16);
        if (!Arrays.equals(piece, other.readNBytes(1 << 16))) {
          return true;
        }
      } while (piece.length > 0);
    }
    return false;
  }
}
