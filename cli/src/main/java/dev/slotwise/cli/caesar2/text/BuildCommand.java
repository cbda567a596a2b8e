package dev.slotwise.cli.caesar2.text;

import dev.slotwise.caesar2.data.FileKind;
import dev.slotwise.caesar2.po.PoEntry;
import dev.slotwise.caesar2.po.PoFormatException;
import dev.slotwise.caesar2.po.PoReader;
import dev.slotwise.caesar2.text.GameText;
import dev.slotwise.caesar2.text.TextKey;
import dev.slotwise.caesar2.translation.PoBuild;
import dev.slotwise.caesar2.translation.Tally;
import dev.slotwise.cli.caesar2.files.GameFiles;
import dev.slotwise.cli.caesar2.files.Outputs;
import dev.slotwise.cli.files.AnyCase;
import dev.slotwise.cli.files.InputFile;
import dev.slotwise.cli.files.OutputFile;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import dev.slotwise.schema.text.Phrases;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code slotwise caesar2 text build}. */
@Command(
    name = "build",
    description =
        "Makes a text file by laying a PO file's strings over a base. If entries are left out, it lists them, writes the file and exits with 1.",
    footer = "  slotwise caesar2 text build de.po --base C2.ENG -o C2.NEW")
final class BuildCommand implements Verb {
  static final int PO_SIZE_LIMIT = 16 << 20;

  @Parameters(paramLabel = "PO", description = "A PO file of at most 16 MiB.")
  private Path po = Path.of("");

  @Option(
      names = "--base",
      required = true,
      paramLabel = "FILE",
      description = "The C2.ENG or HELP.ENG that gives all that the PO file lacks.")
  private Path base = Path.of("");

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "OUT",
      description = "The file to write, which may be the base.")
  private Path output = Path.of("");

  @Option(
      names = "--allow-undrawable",
      description = "Accept characters that the game's font lacks.")
  private boolean allowUndrawable;

  @Option(
      names = "--force",
      description =
          "Write over the base even if a fuzzy or untranslated entry's msgid replaces other text in it, and let -o replace a file of any kind.")
  private boolean force;

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    List<PoEntry> entries = entriesOf(AnyCase.find(po));
    GameText baseText = GameFiles.text(base);
    OutputFile target = new OutputFile(output, force);
    target.requireApart(po);
    PoBuild build =
        Refusals.asBadInput(() -> PoBuild.allowingIds(entries, baseText, allowUndrawable));
    if (!build.replacedByIds().isEmpty() && !force && target.isSameAs(base)) {
      throw new BadInputException(
          "%s (%s); translate them, write to another file, or give --force"
              .formatted(build.describeReplaced(), summaryOf(build.tally())));
    }
    Outputs.writeText(build.file(), base, target, terminal);
    build.notices().forEach(terminal::note);
    if (build.otherFileKeys() > 0) {
      FileKind other = baseText.kind() == TextKey.Kind.GROUP ? FileKind.HELP : FileKind.TEXT;
      terminal.note(
          "skipped %s of %s; build again with that file as the base"
              .formatted(Phrases.counted(build.otherFileKeys(), "key"), other.usualName()));
    }
    if (!build.replacedByIds().isEmpty()) {
      terminal.note("warning: " + build.describeReplaced());
    }
    terminal.note(summaryOf(build.tally()));
    return ExitStatus.findingsIf(!build.notices().isEmpty());
  }

  private static String summaryOf(Tally tally) {
    String kept =
        "; the base keeps " + Phrases.counted(tally.missing(), "string") + " with no entry";
    return "%s translated, %s fuzzy, %s untranslated%s"
        .formatted(
            tally.translated(),
            tally.fuzzy(),
            tally.untranslated(),
            tally.missing() == 0 ? "" : kept);
  }

  private static List<PoEntry> entriesOf(Path file) throws IOException {
    try {
      return PoReader.parse(InputFile.read(file, PO_SIZE_LIMIT, "a PO file"));
    } catch (PoFormatException malformed) {
      throw new BadInputException(file + ": " + malformed.getMessage());
    }
  }
}
