package dev.slotwise.cli.verbs;

import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code slotwise completion}. */
@Command(
    name = "completion",
    description = "Prints a script that completes verbs and options in bash and zsh.",
    footer = {"  alias slotwise='java -jar ~/bin/slotwise.jar'", "  source <(slotwise completion)"})
public final class CompletionCommand implements Verb {
  @Spec private CommandSpec spec = CommandSpec.create();

  @Override
  public ExitStatus run(Terminal terminal) {
    terminal.println(AutoComplete.bash("slotwise", spec.root().commandLine()));
    return ExitStatus.FINE;
  }
}
