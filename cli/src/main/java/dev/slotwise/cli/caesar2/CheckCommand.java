package dev.slotwise.cli.caesar2;

import dev.slotwise.caesar2.check.Finding;
import dev.slotwise.caesar2.check.SaveCheck;
import dev.slotwise.caesar2.check.Severity;
import dev.slotwise.cli.caesar2.files.GameFiles;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import dev.slotwise.schema.text.Phrases;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code slotwise caesar2 check}. */
@Command(
    name = "check",
    description =
        "Finds values in a save that can crash the game, or that normal play never leaves. Exits with 1 for errors or warnings; notes alone give 0.",
    footer = "  slotwise caesar2 check ROME.SAV")
final class CheckCommand implements Verb {
  @Parameters(paramLabel = "FILE", description = "A save.")
  private Path file = Path.of("");

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    List<Finding> findings = SaveCheck.findings(GameFiles.save(file));
    for (Finding finding : findings) {
      String label = labelOf(finding.severity());
      String path = terminal.styled(Terminal.Style.NAME, finding.path());
      terminal.println(label + ": " + path + " = " + finding.value() + ": " + finding.rule());
    }
    long errors = count(findings, Severity.CRASH) + count(findings, Severity.ERROR);
    long warnings = count(findings, Severity.WARNING);
    String notes = Phrases.counted(count(findings, Severity.NOTE), "note");
    terminal.println(
        String.join(
            ", ", Phrases.counted(errors, "error"), Phrases.counted(warnings, "warning"), notes));
    return ExitStatus.findingsIf(errors + warnings > 0);
  }

  private static long count(List<Finding> findings, Severity severity) {
    return findings.stream().filter(finding -> finding.severity() == severity).count();
  }

  private static String labelOf(Severity severity) {
    return switch (severity) {
      case CRASH -> "error (can crash the game)";
      case ERROR -> "error";
      case WARNING -> "warning";
      case NOTE -> "note";
    };
  }
}
