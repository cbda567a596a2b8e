package dev.slotwise.cli;

import dev.slotwise.cli.layouts.BuiltIns;
import dev.slotwise.cli.layouts.FileNames;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.verbs.CheckCommand;
import dev.slotwise.cli.verbs.CompareCommand;
import dev.slotwise.cli.verbs.CompletionCommand;
import dev.slotwise.cli.verbs.DiffCommand;
import dev.slotwise.cli.verbs.ExportCommand;
import dev.slotwise.cli.verbs.FindCommand;
import dev.slotwise.cli.verbs.ImportCommand;
import dev.slotwise.cli.verbs.InferCommand;
import dev.slotwise.cli.verbs.InspectCommand;
import dev.slotwise.cli.verbs.SetCommand;
import dev.slotwise.cli.verbs.ShowCommand;
import dev.slotwise.cli.verbs.WhereCommand;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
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
  private Slotwise() {}

  /**
   * Returns the command for some arguments. Reading a verb's annotations is much of a short run, so
   * only the verb that they name is added.
   *
   * @param more the verbs that belong to a format, by name
   */
  static CommandLine commandLineFor(
      String[] args,
      Terminal terminal,
      BuiltIns builtIns,
      Map<String, Supplier<CommandLine>> more) {
    Map<String, Supplier<CommandLine>> verbs = new LinkedHashMap<>();
    verbs.put("show", () -> new CommandLine(new ShowCommand(builtIns)));
    verbs.put("check", () -> new CommandLine(new CheckCommand(builtIns)));
    verbs.put("diff", () -> new CommandLine(new DiffCommand(builtIns)));
    verbs.put("find", () -> new CommandLine(new FindCommand(builtIns)));
    verbs.put("set", () -> new CommandLine(new SetCommand(builtIns)));
    verbs.put("where", () -> new CommandLine(new WhereCommand(builtIns)));
    verbs.put("infer", () -> new CommandLine(new InferCommand(builtIns)));
    verbs.put("inspect", () -> new CommandLine(new InspectCommand(builtIns)));
    verbs.put("import", () -> new CommandLine(new ImportCommand()));
    verbs.put("export", () -> new CommandLine(new ExportCommand(builtIns)));
    verbs.put("compare", () -> new CommandLine(new CompareCommand(builtIns)));
    verbs.putAll(more);
    if (args.length > 0 && verbs.containsKey(args[0])) {
      verbs.keySet().retainAll(Set.of(args[0]));
    } else {
      verbs.put("completion", () -> new CommandLine(new CompletionCommand()));
    }
    CommandLine commandLine = new CommandLine(new Slotwise());
    verbs.forEach((name, verb) -> commandLine.addSubcommand(name, verb.get()));
    return commandLine
        .registerConverter(Path.class, new FileNames())
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setOut(new PrintWriter(terminal.out()))
        .setColorScheme(
            CommandLine.Help.defaultColorScheme(
                terminal.hasColour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF));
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
