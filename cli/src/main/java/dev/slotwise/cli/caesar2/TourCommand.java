package dev.slotwise.cli.caesar2;

import dev.slotwise.caesar2.save.SampleSave;
import dev.slotwise.caesar2.save.SaveGame;
import dev.slotwise.caesar2.save.SaveGameReader;
import dev.slotwise.caesar2.save.SaveGameWriter;
import dev.slotwise.cli.caesar2.files.GameFiles;
import dev.slotwise.cli.listing.TextChanges;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.query.Differ;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.json.SchemaReader;
import dev.slotwise.schema.text.Escapes;
import java.io.IOException;
import java.nio.ByteBuffer;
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
    Layout layout = SchemaReader.ofClass(SaveGame.class);
    ByteBuffer before = save.asByteBuffer();
    ByteBuffer after = copy.asByteBuffer();
    Node first = Document.wrap(layout, before).root();
    Node second = Document.wrap(layout, after).root();
    TextChanges.print(action -> Differ.forEachChange(first, second, action), terminal);
    terminal.println("");
    terminal.println("The bytes that changed, of " + layout.size());
    for (int offset = 0; offset < layout.size(); offset++) {
      if (before.get(offset) != after.get(offset)) {
        String old = HexFormat.of().toHexDigits(before.get(offset));
        terminal.println(
            offset + "  " + old + " -> " + HexFormat.of().toHexDigits(after.get(offset)));
      }
    }
    return ExitStatus.FINE;
  }
}
