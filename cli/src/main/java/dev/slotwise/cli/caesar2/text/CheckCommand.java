package dev.slotwise.cli.caesar2.text;

import dev.slotwise.caesar2.text.Defect;
import dev.slotwise.caesar2.text.Defects;
import dev.slotwise.cli.caesar2.files.GameFiles;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import dev.slotwise.schema.text.Escapes;
import dev.slotwise.schema.text.Phrases;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code slotwise caesar2 text check}. */
@Command(
    name = "check",
    description =
        "Lists the text that the game would show wrongly, and exits with 1 if there is any.",
    footer = "  slotwise caesar2 text check HELP.ENG")
final class CheckCommand implements Verb {
  @Parameters(paramLabel = "FILE", description = "C2.ENG or HELP.ENG.")
  private Path file = Path.of("");

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    List<Defect> defects = Defects.find(GameFiles.text(file));
    for (Defect defect : defects) {
      String key = terminal.styled(Terminal.Style.NAME, defect.key().toString());
      String remark = defect.corrections().isEmpty() ? " (no correction is known)" : "";
      terminal.println(key + ": " + Escapes.printable(defect.description()) + remark);
    }
    long mendable = defects.stream().filter(defect -> !defect.corrections().isEmpty()).count();
    terminal.println(
        Phrases.counted(defects.size(), "defect")
            + (mendable == 0 ? "" : "; slotwise caesar2 text fix corrects " + mendable));
    return ExitStatus.findingsIf(!defects.isEmpty());
  }
}
