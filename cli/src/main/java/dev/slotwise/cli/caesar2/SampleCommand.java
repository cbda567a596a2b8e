package dev.slotwise.cli.caesar2;

import dev.slotwise.caesar2.io.AtomicFile;
import dev.slotwise.caesar2.io.InputFile;
import dev.slotwise.caesar2.save.SampleSave;
import dev.slotwise.cli.layouts.AnyCase;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code slotwise caesar2 sample}. */
@Command(
    name = "sample",
    description =
        "Writes a made-up save to try the other verbs on. It never replaces another file.",
    footer = "  slotwise caesar2 sample -o SAMPLE.SAV")
final class SampleCommand implements Verb {
  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FILE",
      description = "The save to write.")
  private Path output = Path.of("");

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    Path target = AnyCase.find(output);
    byte[] sample = SampleSave.create().toByteArray();
    if (Files.notExists(target)) {
      AtomicFile.write(target, sample);
    } else if (InputFile.sizeOf(target) != sample.length
        || !Arrays.equals(Files.readAllBytes(target), sample)) {
      throw new BadInputException(
          target
              + " exists and is not the sample, so it may be someone's save; give another name, or delete it first");
    }
    terminal.note(
        target
            + " is a made-up save: it holds nothing from the game, and has never been loaded into it.");
    return ExitStatus.FINE;
  }
}
