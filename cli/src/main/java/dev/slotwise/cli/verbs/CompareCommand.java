package dev.slotwise.cli.verbs;

import dev.slotwise.cli.layouts.BuiltIns;
import dev.slotwise.cli.layouts.LayoutLoader;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import dev.slotwise.convert.compare.Comparison;
import dev.slotwise.convert.compare.Difference;
import dev.slotwise.schema.Layout;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code slotwise compare}. */
@Command(
    name = "compare",
    description =
        "Tells what a new version of a layout means for code that uses the old. Naming bytes of a gap is compatible. A slot that is moved, retyped, renamed or removed is breaking, and exits with 1.",
    footer = {
      "  slotwise compare released.jar:org.demo.Toll src/org/demo/Toll.java",
      "  slotwise compare old/Toll.slotwise.json new/Toll.slotwise.json"
    })
public final class CompareCommand implements Verb {
  @Parameters(
      index = "0",
      paramLabel = "OLD",
      description = "The layout before: " + LayoutLoader.FORMS + ".")
  private String before = "";

  @Parameters(index = "1", paramLabel = "NEW", description = "The layout after.")
  private String after = "";

  @Mixin private final LayoutLoader loader;

  public CompareCommand(BuiltIns builtIns) {
    this.loader = new LayoutLoader(builtIns);
  }

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    List<Layout> both = loader.load(List.of(before, after));
    List<Difference> differences = Comparison.of(both.get(0), both.get(1));
    for (Difference difference : differences) {
      String verdict =
          difference.breaking()
              ? terminal.styled(Terminal.Style.OLD, "breaking  ")
              : terminal.styled(Terminal.Style.NEW, "compatible");
      terminal.println(verdict + "  " + difference.subject() + ": " + difference.description());
    }
    long breaking = differences.stream().filter(Difference::breaking).count();
    terminal.println(
        differences.isEmpty()
            ? "No difference."
            : breaking + " breaking, " + (differences.size() - breaking) + " compatible.");
    return ExitStatus.findingsIf(breaking > 0);
  }
}
