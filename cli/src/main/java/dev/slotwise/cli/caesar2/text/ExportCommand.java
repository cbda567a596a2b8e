package dev.slotwise.cli.caesar2.text;

import dev.slotwise.caesar2.text.Corrected;
import dev.slotwise.caesar2.text.Defect;
import dev.slotwise.caesar2.text.Defects;
import dev.slotwise.caesar2.text.GameText;
import dev.slotwise.caesar2.translation.PoExport;
import dev.slotwise.caesar2.translation.PoReplacement;
import dev.slotwise.cli.caesar2.files.GameFiles;
import dev.slotwise.cli.files.InputFile;
import dev.slotwise.cli.files.OutputFile;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code slotwise caesar2 text export}. */
@Command(
    name = "export",
    description = "Writes a text file as a gettext PO file, to translate or edit.",
    footer = {
      "  slotwise caesar2 text export HELP.ENG --fix -o help.po",
      "  slotwise caesar2 text export fr/C2.ENG --source en/C2.ENG -o fr.po"
    })
final class ExportCommand implements Verb {
  @Parameters(paramLabel = "FILE", description = "C2.ENG or HELP.ENG.")
  private Path file = Path.of("");

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "PO",
      description = "The PO file to write.")
  private Path output = Path.of("");

  @Option(
      names = "--source",
      paramLabel = "FILE",
      description =
          "The file whose text is each msgid; the exported text is then its translation. Without it, the export is a template.")
  private Optional<Path> source = Optional.empty();

  @Option(
      names = "--fix",
      description =
          "Correct the known defects, in the source too, and give the reasons as comments.")
  private boolean fix;

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "The language for the header, such as de or pt_BR.")
  private Optional<String> language = Optional.empty();

  @Option(names = "--force", description = OutputFile.FORCE_HELP)
  private boolean force;

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    Corrected subject = read(file);
    Optional<GameText> sourceText =
        source.isPresent() ? Optional.of(read(source.get()).file()) : Optional.empty();
    String po = Refusals.asBadInput(() -> new PoExport(subject, sourceText, language).toText());
    new OutputFile(output, force)
        .write(
            existing ->
                PoReplacement.lossOf(
                    InputFile.read(existing, BuildCommand.PO_SIZE_LIMIT, "a PO file"), po),
            po.getBytes(StandardCharsets.UTF_8));
    warnOfDefects(terminal, file, subject.file());
    sourceText.ifPresent(text -> warnOfDefects(terminal, source.orElseThrow(), text));
    return ExitStatus.FINE;
  }

  private Corrected read(Path input) throws IOException {
    GameText text = GameFiles.text(input);
    new OutputFile(output, force).requireApart(input);
    return fix ? Refusals.asBadInput(() -> Corrected.fully(text)) : Corrected.not(text);
  }

  private static void warnOfDefects(Terminal terminal, Path name, GameText text) {
    for (Defect defect : Defects.find(text)) {
      String hint = defect.corrections().isEmpty() ? "" : " (--fix corrects it)";
      terminal.note("warning: " + name + ": " + defect.key() + ": " + defect.description() + hint);
    }
  }
}
