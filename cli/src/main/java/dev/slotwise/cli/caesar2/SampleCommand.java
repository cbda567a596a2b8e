package dev.slotwise.cli.caesar2;

import dev.slotwise.caesar2.save.SampleSave;
import dev.slotwise.cli.files.AnyCase;
import dev.slotwise.cli.files.InputFile;
import dev.slotwise.cli.files.OutputFile;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code slotwise caesar2 sample}. */
@Command(
    name = "sample",
    description = "Writes a made-up save to try the other verbs on. It replaces no other file.",
    footer = "  slotwise caesar2 sample -o SAMPLE.SAV")
final class SampleCommand implements Verb {
  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FILE",
      description = "The save to write.")
  private Path output = Path.of("");

  @Option(names = "--force", description = OutputFile.FORCE_HELP)
  private boolean force;

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    Path target = AnyCase.find(output);
    byte[] sample = SampleSave.create().toByteArray();
    new OutputFile(target, force)
        .write(
            existing ->
                Arrays.equals(InputFile.startOf(existing, sample.length + 1), sample)
                    ? Optional.empty()
                    : Optional.of("it is not the sample, so it may be someone's save"),
            sample);
    terminal.note(
        target
            + " is a made-up save: it holds nothing from the game, and has never been loaded into it.");
    return ExitStatus.FINE;
  }
}
