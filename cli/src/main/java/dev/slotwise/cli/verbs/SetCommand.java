package dev.slotwise.cli.verbs;

import dev.slotwise.cli.files.InputFile;
import dev.slotwise.cli.files.OutputFile;
import dev.slotwise.cli.files.Patch;
import dev.slotwise.cli.files.PatchedFile;
import dev.slotwise.cli.layouts.Caesar2Layouts;
import dev.slotwise.cli.layouts.Framing;
import dev.slotwise.cli.layouts.LayoutOptions;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.Escapes;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import dev.slotwise.cli.tree.Leaf;
import dev.slotwise.cli.tree.Node;
import dev.slotwise.processor.problem.Phrases;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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

  @Mixin private LayoutOptions layout = new LayoutOptions();

  private final List<String> report = new ArrayList<>();

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    InputFile.sizeOf(file);
    Framing framing = layout.framingToEdit(file);
    if (output.isEmpty() || (Files.exists(output.get()) && Files.isSameFile(output.get(), file))) {
      PatchedFile.edit(file, channel -> plan(framing, channel, true, terminal));
    } else {
      OutputFile copy = new OutputFile(output.get(), force);
      layout.requireApart(copy);
      try (FileChannel channel = FileChannel.open(file)) {
        List<Patch> patches = plan(framing, channel, false, terminal);
        copy.writeCopy(
            file, existing -> objectionTo(existing, framing), PatchedFile.copyOf(channel, patches));
      }
    }
    layout.reportAssumption(terminal);
    report.forEach(terminal::println);
    return ExitStatus.FINE;
  }

  /** A file of the same kind has the same length, and the layout's magic. */
  private Optional<String> objectionTo(Path existing, Framing framing) throws IOException {
    if (Files.size(existing) != Files.size(file)) {
      return Optional.of(
          "it has "
              + Phrases.bytes(Files.size(existing))
              + ", and "
              + file
              + " has "
              + Files.size(file));
    }
    return framing.fits(existing)
        ? Optional.empty()
        : Optional.of("it lacks the magic of " + framing.root().layout().name().localName());
  }

  private List<Patch> plan(
      Framing framing, FileChannel channel, boolean writable, Terminal terminal)
      throws IOException {
    ByteBuffer bytes = framing.copy(file, channel, writable);
    List<Patch> patches = new ArrayList<>();
    for (String assignment : assignments) {
      assign(framing, bytes, assignment, terminal).ifPresent(patches::add);
    }
    List<String> errors =
        force
            ? List.of()
            : Caesar2Layouts.errorsAddedBy(patches, file, channel, framing.root().layout());
    if (!errors.isEmpty()) {
      throw new BadInputException(
          String.join("\n", errors) + "; to store it all the same, add --force");
    }
    return patches;
  }

  private Optional<Patch> assign(
      Framing framing, ByteBuffer bytes, String assignment, Terminal terminal) {
    int equals = assignment.indexOf('=');
    if (equals < 1) {
      throw new BadInputException(Escapes.quoted(assignment) + " is not PATH=VALUE");
    }
    Node node = framing.resolve(assignment.substring(0, equals), bytes);
    if (!(node instanceof Leaf leaf)) {
      throw new BadInputException(
          node.path()
              + " is not a single value"
              + firstLeafIn(node).map(inner -> "; set one such as " + inner.path()).orElse(""));
    }
    String before = leaf.show(bytes);
    ByteBuffer held = Patch.copyOf(leaf.in(bytes));
    String typed = assignment.substring(equals + 1);
    try {
      // That is what Java makes of an argument which the locale's charset cannot hold.
      if (typed.indexOf('\uFFFD') >= 0 && !Escapes.quoted(typed).equals(before)) {
        throw new BadInputException(
            "the value holds U+FFFD, so it was garbled on its way here; use a UTF-8 locale");
      }
      leaf.scalar().set(leaf.in(bytes), typed);
    } catch (BadInputException refused) {
      throw new BadInputException(leaf.path() + ": " + refused.getMessage());
    }
    report.add(
        leaf.path()
            + ": "
            + terminal.styled(Terminal.Style.OLD, before)
            + " -> "
            + terminal.styled(Terminal.Style.NEW, leaf.show(bytes)));
    return Patch.between(framing.inFile(leaf.offset()), held, leaf.in(bytes));
  }

  private static Optional<Node> firstLeafIn(Node node) {
    return node instanceof Leaf
        ? Optional.of(node)
        : node.children().stream()
            .limit(8)
            .flatMap(child -> firstLeafIn(child).stream())
            .findFirst();
  }
}
