package dev.slotwise.cli.verbs;

import dev.slotwise.caesar2.data.FileKind;
import dev.slotwise.caesar2.save.SaveGame;
import dev.slotwise.cli.export.Format;
import dev.slotwise.cli.files.InputFile;
import dev.slotwise.cli.files.OutputFile;
import dev.slotwise.cli.layouts.ClassPathOption;
import dev.slotwise.cli.layouts.LayoutLoader;
import dev.slotwise.cli.layouts.LayoutOptions;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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
  /** In Markdown, the sentence that marks an export follows the first table. */
  private static final int LONGEST_OPENING = 16 << 20;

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

  @Option(names = "--force", description = OutputFile.FORCE_HELP)
  private boolean force;

  @Mixin private ClassPathOption classPath = new ClassPathOption();

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    Format chosen = Format.named(format);
    String text =
        chosen.render(
            layout.isPresent()
                ? LayoutLoader.load(layout.get(), classPath.entries())
                : LayoutLoader.builtIn(SaveGame.class));
    if (output.isEmpty()) {
      text.lines().forEach(terminal::println);
    } else {
      new OutputFile(output.get(), force)
          .write(existing -> objectionTo(existing, chosen), text.getBytes(StandardCharsets.UTF_8));
    }
    if (layout.isEmpty()) {
      terminal.note(LayoutOptions.assumptionOf(FileKind.SAVE));
    }
    return ExitStatus.FINE;
  }

  /** An earlier export is told by the sentence that says where it came from. */
  private static Optional<String> objectionTo(Path existing, Format format) throws IOException {
    String opening =
        switch (format) {
          case MARKDOWN -> "# .*?^";
          case KSY -> "# ";
          case HEXPAT, C -> "/\\* ";
        };
    String later =
        switch (format) {
          case MARKDOWN, KSY -> "";
          case HEXPAT -> ".*?^#pragma array_limit";
          case C -> ".*?^#ifndef SLOTWISE_";
        };
    String start = new String(InputFile.startOf(existing, LONGEST_OPENING), StandardCharsets.UTF_8);
    return Pattern.compile("(?sm)\uFEFF?" + opening + "Written by slotwise export from " + later)
            .matcher(start)
            .lookingAt()
        ? Optional.empty()
        : Optional.of("it is no earlier export in this format");
  }
}
