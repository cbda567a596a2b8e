package dev.slotwise.cli.verbs;

import dev.slotwise.cli.files.OutputFile;
import dev.slotwise.cli.layouts.BuiltIns;
import dev.slotwise.cli.layouts.Framing;
import dev.slotwise.cli.layouts.LayoutOption;
import dev.slotwise.cli.layouts.StartOption;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.InspectException;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.schema.text.Escapes;
import dev.slotwise.schema.text.Phrases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code slotwise set}. */
@Command(
    name = "set",
    description = "Changes values in a file: all of them, or if one is refused, none.",
    footer = {
      "  slotwise set toll.bin fee=0x1F paid=true driver=Gaius -l Toll.java",
      "  slotwise set ROME.SAV state.month=march state.year=-200 -o NEW.SAV"
    })
public final class SetCommand implements Verb {
  @Parameters(index = "0", paramLabel = "FILE", description = "The file to change.")
  private Path file = Path.of("");

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "PATH=VALUE",
      description =
          "A number (12, -3, 0x1F), true or false, an enum's name or code, text, or hex digits for raw bytes.")
  private List<String> assignments = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT",
      description = "Write this file, and leave FILE as it is.")
  private Optional<Path> output = Optional.empty();

  @Option(
      names = "--force",
      description =
          "Store values that slotwise caesar2 check calls errors, and let -o replace a file of any kind.")
  private boolean force;

  private final List<String> report = new ArrayList<>();

  private final BuiltIns builtIns;

  @Mixin private final LayoutOption layout;

  @Mixin private final StartOption at = new StartOption();

  public SetCommand(BuiltIns builtIns) {
    this.layout = new LayoutOption(builtIns);
    this.builtIns = builtIns;
  }

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    Framing framing = layout.framingOf(file, at.offset());
    layout.requireFittingName(file);
    if (output.isEmpty() || isInput(output.get())) {
      framing.edit(file, document -> assignAll(document, terminal));
    } else {
      OutputFile copy = new OutputFile(output.get(), force);
      layout.requireApart(copy);
      Document document = framing.read(file);
      assignAll(document, terminal);
      copy.writeCopy(
          file,
          existing -> objectionTo(existing, framing),
          OutputFile.Content.of(document.bytes()));
    }
    layout.reportAssumption(terminal);
    report.forEach(terminal::println);
    return ExitStatus.FINE;
  }

  private boolean isInput(Path other) throws IOException {
    return Files.exists(other) && Files.exists(file) && Files.isSameFile(other, file);
  }

  /** A file of the same kind has the same length, and the layout's magic. */
  private Optional<String> objectionTo(Path existing, Framing framing) throws IOException {
    if (Files.size(existing) != Files.size(file)) {
      return Optional.of(
          "it has %s, and %s has %s"
              .formatted(Phrases.bytes(Files.size(existing)), file, Files.size(file)));
    }
    try {
      framing.read(existing);
      return Optional.empty();
    } catch (InspectException wrongMagic) {
      return Optional.of("it lacks the magic of " + framing.layout().name().localName());
    }
  }

  private void assignAll(Document document, Terminal terminal) {
    Set<String> known = builtIns.errorsIn(document, file).keySet();
    assignments.forEach(assignment -> assign(document, assignment, terminal));
    Map<String, String> added = new LinkedHashMap<>(builtIns.errorsIn(document, file));
    added.keySet().removeAll(known);
    if (!added.isEmpty() && !force) {
      throw new BadInputException(
          String.join("\n", added.values()) + "; to store it all the same, add --force");
    }
  }

  private void assign(Document document, String assignment, Terminal terminal) {
    int equals = assignment.indexOf('=');
    if (equals < 1) {
      throw new BadInputException(Escapes.quoted(assignment) + " is not PATH=VALUE");
    }
    ValueNode value = document.value(assignment.substring(0, equals));
    String before = value.display();
    String typed = assignment.substring(equals + 1);
    // U+FFFD is what Java makes of an argument which the locale's charset cannot hold.
    if (typed.indexOf('\uFFFD') >= 0 && !Escapes.quoted(typed).equals(before)) {
      throw new BadInputException(
          value.path()
              + ": the value holds U+FFFD, so it was garbled on its way here; use a UTF-8 locale");
    }
    value.set(typed);
    report.add(value.path() + ": " + terminal.arrow(before, value.display()));
  }
}
