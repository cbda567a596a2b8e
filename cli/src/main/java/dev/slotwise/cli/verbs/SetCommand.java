package dev.slotwise.cli.verbs;

import dev.slotwise.cli.files.OutputFile;
import dev.slotwise.cli.layouts.BuiltIns;
import dev.slotwise.cli.layouts.Framing;
import dev.slotwise.cli.layouts.LayoutOption;
import dev.slotwise.cli.layouts.PlaceOptions;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.Edit;
import dev.slotwise.inspect.FirstFew;
import dev.slotwise.inspect.InspectException;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.schema.text.Escapes;
import dev.slotwise.schema.text.Phrases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code slotwise set}. */
@Command(
    name = "set",
    description =
        "Changes values in a file: all of them, or if one is refused, none. Checksums that were right are kept right.",
    footer = {
      "  slotwise set toll.bin fee=0x1F paid=true driver=Gaius -l Toll.java",
      "  slotwise set doom.wad 'lumps[1].things[157].x=-96'",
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
          "A number (12, -3, 0x1F, 21.5), true or false, an enum's name or code, flags (A,B), a time, text, or hex digits for raw bytes. [*] in a path sets every element.")
  private List<String> assignments = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT",
      description = "Write this file, and leave FILE as it is.")
  private Optional<Path> output = Optional.empty();

  @Option(
      names = "--force",
      description =
          "Store values that slotwise check, or caesar2 check, calls errors, and let -o replace a file of any kind.")
  private boolean force;

  private final List<String> report = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  private final BuiltIns builtIns;

  @Mixin private final LayoutOption layout;

  @Mixin private final PlaceOptions place = new PlaceOptions();

  public SetCommand(BuiltIns builtIns) {
    this.layout = new LayoutOption(builtIns);
    this.builtIns = builtIns;
  }

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    Framing framing = layout.framingOf(file, place);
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
    warnings.forEach(terminal::note);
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
      return Optional.of("it lacks the magic of " + framing.layoutName());
    }
  }

  private void assignAll(Document document, Terminal terminal) {
    Edit edit =
        Edit.of(document, draft -> assignments.forEach(next -> assign(draft, next, terminal)));
    Edit.Verdict verdict = edit.judge();
    Collection<String> added =
        force ? List.of() : builtIns.errorsAddedBy(edit, verdict, document, file);
    if (!added.isEmpty()) {
      throw new BadInputException(
          String.join("\n", added) + "; to store it all the same, add --force");
    }
    report.addAll(edit.resealed().lines("checksums updated", sum -> lineOf(sum, terminal)));
    warnings.addAll(
        verdict
            .wrongChecksums()
            .lines("wrong checksums", wrong -> "Left as it is: " + wrong.text()));
    edit.store();
  }

  private static String lineOf(Edit.Resealed sum, Terminal terminal) {
    ValueNode node = sum.node();
    String change = terminal.arrow(node.display(sum.before()), node.display());
    return node.path() + ": " + change + "  (checksum updated)";
  }

  private void assign(Document draft, String assignment, Terminal terminal) {
    int equals = assignment.indexOf('=');
    if (equals < 1) {
      throw new BadInputException(Escapes.quoted(assignment) + " is not PATH=VALUE");
    }
    String path = assignment.substring(0, equals);
    FirstFew<String> changes = new FirstFew<>();
    draft
        .values(path)
        .forEach(value -> changes.add(set(value, assignment.substring(equals + 1), terminal)));
    report.addAll(changes.lines("values set", line -> line));
    if (changes.count() == 0) {
      throw new BadInputException(path + " applies nowhere in this file");
    }
  }

  /** Returns the line that reports the change. */
  private String set(ValueNode value, String typed, Terminal terminal) {
    String before = value.display();
    // U+FFFD is what Java makes of an argument which the locale's charset cannot hold.
    if (typed.indexOf('\uFFFD') >= 0 && !Escapes.quoted(typed).equals(before)) {
      throw new BadInputException(
          value.path()
              + ": the value holds U+FFFD, so it was garbled on its way here; use a UTF-8 locale");
    }
    // A value outside its range is judged later, with all else that --force lets through.
    value.setIgnoringRange(typed);
    return value.path() + ": " + terminal.arrow(before, value.display());
  }
}
