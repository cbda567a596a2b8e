package dev.slotwise.cli.caesar2;

import dev.slotwise.caesar2.save.SampleSave;
import dev.slotwise.caesar2.save.SaveGame;
import dev.slotwise.caesar2.save.SaveGameReader;
import dev.slotwise.caesar2.save.SaveGameWriter;
import dev.slotwise.cli.caesar2.files.GameFiles;
import dev.slotwise.cli.diff.Differ;
import dev.slotwise.cli.diff.TextChanges;
import dev.slotwise.cli.diff.Versions;
import dev.slotwise.cli.layouts.Framing;
import dev.slotwise.cli.layouts.LayoutLoader;
import dev.slotwise.cli.terminal.Escapes;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import dev.slotwise.cli.tree.Shape;
import dev.slotwise.cli.tree.Struct;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code slotwise caesar2 tour}. */
@Command(
    name = "tour",
    description =
        "Opens a save, or else a made-up sample; edits a copy in memory through the generated writers; and shows which bytes changed. It writes no file.",
    footer = {"  slotwise caesar2 tour", "  slotwise caesar2 tour ROME.SAV"})
final class TourCommand implements Verb {
  private static final int GIFT = 10_000;

  @Parameters(arity = "0..1", paramLabel = "FILE", description = "A save.")
  private Optional<Path> file = Optional.empty();

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    SaveGameReader save = file.isPresent() ? GameFiles.save(file.get()) : SampleSave.create();
    terminal.println(
        file.map(path -> Escapes.printable(path.toString()))
            .orElse("A sample save, made up through the writers"));
    InfoCommand.describe(save.state(), terminal);

    SaveGameWriter copy = SaveGameWriter.copyOf(save);
    int denarii = save.state().denarii();
    copy.state()
        .setDenarii(denarii <= Integer.MAX_VALUE - GIFT ? denarii + GIFT : denarii)
        .setPopTaxRate(0);

    terminal.println("");
    terminal.println("A copy in memory, with " + GIFT + " denarii more and no population tax");
    Struct root = Shape.rootOf(LayoutLoader.builtIn(SaveGame.class));
    Versions versions = new Versions(save.asByteBuffer(), copy.asByteBuffer());
    new Differ(versions, new TextChanges(new Framing(root, 0, false), versions, terminal))
        .compare(root);
    terminal.println("");
    terminal.println("The bytes that changed, of " + root.size());
    for (int offset = 0; offset < root.size(); offset++) {
      if (versions.before().get(offset) != versions.after().get(offset)) {
        terminal.println(
            offset
                + "  "
                + HexFormat.of().toHexDigits(versions.before().get(offset))
                + " -> "
                + HexFormat.of().toHexDigits(versions.after().get(offset)));
      }
    }
    return ExitStatus.FINE;
  }
}
