package dev.slotwise.cli.verbs;

import dev.slotwise.cli.diff.ChangeReport;
import dev.slotwise.cli.diff.Differ;
import dev.slotwise.cli.diff.JsonChanges;
import dev.slotwise.cli.diff.TextChanges;
import dev.slotwise.cli.diff.Versions;
import dev.slotwise.cli.layouts.Framing;
import dev.slotwise.cli.layouts.LayoutOptions;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import dev.slotwise.cli.tree.Node;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.OptionalLong;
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
  private static final int PIECE = 1 << 16;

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
    Framing framing = layout.framingOf(before);
    Versions versions = new Versions(framing.view(before), framing.view(after));
    framing.resolve(path, versions.before());
    Node node = framing.resolve(path, versions.after());
    framing.checkAllMagic(before, node, versions.before());
    framing.checkAllMagic(after, node, versions.after());
    layout.reportAssumption(terminal);
    ChangeReport report =
        json
            ? new JsonChanges(framing, versions, terminal.out())
            : new TextChanges(framing, versions, terminal);
    boolean any = new Differ(versions, report).compare(node);
    report.end();
    OptionalLong outside =
        framing.inLongerFile() && path.isBlank()
            ? firstChangeOutside(framing)
            : OptionalLong.empty();
    outside.ifPresent(
        offset ->
            terminal.note(
                "The files "
                    + (any ? "also " : "")
                    + "differ outside "
                    + framing.root().layout().name().localName()
                    + ", first at offset "
                    + offset
                    + "."));
    return ExitStatus.findingsIf(any || outside.isPresent());
  }

  private OptionalLong firstChangeOutside(Framing framing) throws IOException {
    OptionalLong ahead = firstChange(0, framing.start());
    return ahead.isPresent()
        ? ahead
        : firstChange(framing.inFile(framing.root().size()), Long.MAX_VALUE);
  }

  /** Where one file ends and the other goes on, they differ. */
  private OptionalLong firstChange(long from, long end) throws IOException {
    try (FileChannel one = FileChannel.open(before);
        FileChannel other = FileChannel.open(after)) {
      InputStream first = Channels.newInputStream(one.position(from));
      InputStream second = Channels.newInputStream(other.position(from));
      long longest = Math.min(end, Math.max(one.size(), other.size()));
      for (long at = from; at < longest; at += PIECE) {
        int length = (int) Math.min(PIECE, longest - at);
        int found = Arrays.mismatch(first.readNBytes(length), second.readNBytes(length));
        if (found >= 0) {
          return OptionalLong.of(at + found);
        }
      }
    }
    return OptionalLong.empty();
  }
}
