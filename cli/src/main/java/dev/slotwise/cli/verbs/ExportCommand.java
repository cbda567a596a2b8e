package dev.slotwise.cli.verbs;

import dev.slotwise.cli.files.InputFile;
import dev.slotwise.cli.files.OutputFile;
import dev.slotwise.cli.layouts.BuiltIns;
import dev.slotwise.cli.layouts.LayoutOption;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import dev.slotwise.convert.export.Format;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code slotwise export}. */
@Command(
    name = "export",
    description =
        "Writes a layout as a Markdown reference, a Kaitai Struct spec, an ImHex pattern or a C header. Without --layout, that of a Caesar II save.",
    footer = {
      "  slotwise export --format markdown --layout Toll.java -o toll.md",
      "  slotwise export --format c --layout app.jar:example.Toll -o toll.h",
      "  slotwise export --format ksy -o save_game.ksy"
    })
public final class ExportCommand implements Verb {
  /** In Markdown, the sentence that marks an export follows the first table. */
  private static final int LONGEST_OPENING = 16 << 20;

  @Option(
      names = {"-f", "--format"},
      required = true,
      paramLabel = "FORMAT",
      description = "markdown, ksy, hexpat or c.")
  private Format format = Format.MARKDOWN;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT",
      description = "Write this file instead of standard output.")
  private Optional<Path> output = Optional.empty();

  @Option(names = "--force", description = OutputFile.FORCE_HELP)
  private boolean force;

  @Mixin private final LayoutOption layout;

  public ExportCommand(BuiltIns builtIns) {
    this.layout = new LayoutOption(builtIns);
  }

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    String text = format.render(layout.orDefault());
    if (output.isEmpty()) {
      text.lines().forEach(terminal::println);
    } else {
      new OutputFile(output.get(), force)
          .write(this::objectionTo, text.getBytes(StandardCharsets.UTF_8));
    }
    layout.reportAssumption(terminal);
    return ExitStatus.FINE;
  }

  private Optional<String> objectionTo(Path existing) throws IOException {
    String start = new String(InputFile.startOf(existing, LONGEST_OPENING), StandardCharsets.UTF_8);
    return format.isExport(start)
        ? Optional.empty()
        : Optional.of("it is no earlier export in this format");
  }
}
