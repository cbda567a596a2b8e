package dev.slotwise.cli;

import dev.slotwise.cli.caesar2.Caesar2Command;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.verbs.CompareCommand;
import dev.slotwise.cli.verbs.CompletionCommand;
import dev.slotwise.cli.verbs.DiffCommand;
import dev.slotwise.cli.verbs.ExportCommand;
import dev.slotwise.cli.verbs.SetCommand;
import dev.slotwise.cli.verbs.ShowCommand;
import dev.slotwise.cli.verbs.WhereCommand;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The top-level command, and its table of verbs. */
@Command(
    name = "slotwise",
    scope = CommandLine.ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    sortOptions = false,
    versionProvider = Slotwise.Version.class,
    footerHeading = "%nExamples:%n",
    description =
        "Looks at binary files through a Slotwise layout. Exit status: 0 fine, 1 differences or findings, 2 trouble.",
    footer = {
      "  slotwise show toll.bin --layout Toll.java",
      "  slotwise diff before.bin after.bin --layout Toll.java",
      "  slotwise set ROME.SAV state.denarii=50000 -o RICH.SAV"
    })
final class Slotwise {
  private static final List<String> VERBS =
      List.of("show", "diff", "set", "where", "export", "compare", "caesar2", "completion");

  private Slotwise() {}

  /**
   * Reading a verb's annotations is much of a short run, so only the one that is named is added.
   */
  static CommandLine commandLineFor(String[] args, Terminal terminal) {
    boolean oneVerb = args.length > 0 && VERBS.contains(args[0]) && !args[0].equals("completion");
    CommandLine commandLine = new CommandLine(new Slotwise());
    for (String name : oneVerb ? List.of(args[0]) : VERBS) {
      commandLine.addSubcommand(name, commandOf(name));
    }
    return commandLine
        .registerConverter(Path.class, new FileNames())
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setOut(new PrintWriter(terminal.out()))
        .setColorScheme(
            CommandLine.Help.defaultColorScheme(
                terminal.hasColour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF));
  }

  private static Class<?> commandOf(String verb) {
    return switch (verb) {
      case "show" -> ShowCommand.class;
      case "diff" -> DiffCommand.class;
      case "set" -> SetCommand.class;
      case "where" -> WhereCommand.class;
      case "export" -> ExportCommand.class;
      case "compare" -> CompareCommand.class;
      case "caesar2" -> Caesar2Command.class;
      default -> CompletionCommand.class;
    };
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {
        "slotwise "
            + Objects.requireNonNullElse(
                Slotwise.class.getPackage().getImplementationVersion(), "(not packaged)")
      };
    }
  }
}
