package dev.slotwise.cli.verbs;

import dev.slotwise.caesar2.io.AtomicFile;
import dev.slotwise.caesar2.save.SaveGame;
import dev.slotwise.cli.export.Format;
import dev.slotwise.cli.layouts.LayoutLoader;
import dev.slotwise.cli.layouts.LayoutOptions;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code slotwise export}. */
@Command(
    name = "export",
    description =
        "Writes a layout as a Markdown reference, a Kaitai Struct spec, an ImHex pattern or a C header.",
    footer = {
      "  slotwise export --format markdown --layout Toll.java -o toll.md",
      "  slotwise export --format c --layout app.jar:example.Toll -o toll.h",
      "  slotwise export --format ksy -o save_game.ksy"
    })
public final class ExportCommand implements Verb {
  @Option(
      names = {"-f", "--format"},
      required = true,
      paramLabel = "FORMAT",
      description = "markdown, ksy, hexpat or c.")
  private String format = "";

  @Option(
      names = {"-l", "--layout"},
      paramLabel = "LAYOUT",
      description = "The layout: " + LayoutOptions.FORMS + ". Without it, the Caesar II save.")
  private Optional<String> layout = Optional.empty();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT",
      description = "Write this file instead of standard output.")
  private Optional<Path> output = Optional.empty();

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    Format chosen = Format.named(format);
    String text =
        chosen.render(
            layout.isPresent()
                ? LayoutLoader.load(layout.get())
                : LayoutLoader.builtIn(SaveGame.class));
    if (output.isEmpty()) {
      text.lines().forEach(terminal::println);
    } else {
      if (layout.isPresent()) {
        LayoutLoader.requireApart(output.get(), layout.get());
      }
      AtomicFile.write(output.get(), text.getBytes(StandardCharsets.UTF_8));
    }
    return ExitStatus.FINE;
  }
}
