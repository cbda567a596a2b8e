package dev.slotwise.cli.caesar2.text;

import dev.slotwise.caesar2.text.Corrected;
import dev.slotwise.caesar2.text.Correction;
import dev.slotwise.caesar2.text.Defect;
import dev.slotwise.caesar2.text.Defects;
import dev.slotwise.caesar2.text.GameText;
import dev.slotwise.cli.caesar2.files.GameFiles;
import dev.slotwise.cli.caesar2.files.Outputs;
import dev.slotwise.cli.files.OutputFile;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import dev.slotwise.schema.text.Escapes;
import dev.slotwise.schema.text.Phrases;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code slotwise caesar2 text fix}. */
@Command(
    name = "fix",
    description =
        "Corrects the defects that have a known correction, and lists each with its reason. Exits with 1 if others remain.",
    footer = "  slotwise caesar2 text fix HELP.ENG -o HELP.NEW")
final class FixCommand implements Verb {
  @Parameters(paramLabel = "FILE", description = "C2.ENG or HELP.ENG.")
  private Path file = Path.of("");

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "OUT",
      description = "The file to write, which may be FILE.")
  private Path output = Path.of("");

  @Option(names = "--force", description = OutputFile.FORCE_HELP)
  private boolean force;

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    GameText text = GameFiles.text(file);
    List<Correction> corrections =
        Defects.find(text).stream().flatMap(defect -> defect.corrections().stream()).toList();
    GameText mended = Refusals.asBadInput(() -> Corrected.apply(text, corrections)).file();
    Outputs.writeText(mended, file, new OutputFile(output, force), terminal);
    for (Correction correction : corrections) {
      terminal.println(
          terminal.styled(Terminal.Style.NAME, correction.key().toString())
              + ": "
              + Escapes.printable(correction.reason()));
    }
    terminal.println(Phrases.counted(corrections.size(), "correction"));
    terminal.flush();
    List<Defect> remaining = Defects.find(mended);
    remaining.forEach(
        defect -> terminal.note("not corrected: " + defect.key() + ": " + defect.description()));
    return ExitStatus.findingsIf(!remaining.isEmpty());
  }
}
