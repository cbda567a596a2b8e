package dev.slotwise.cli.verbs;

import dev.slotwise.cli.layouts.AnyCase;
import dev.slotwise.cli.layouts.Framing;
import dev.slotwise.cli.layouts.LayoutOptions;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.Escapes;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import dev.slotwise.cli.tree.Leaf;
import dev.slotwise.cli.tree.Node;
import java.io.IOException;
import java.nio.ByteBuffer;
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

  @Mixin private LayoutOptions layout = new LayoutOptions();

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    file = AnyCase.find(file);
    Framing framing = layout.framingOf(file);
    if (output.isPresent()) {
      layout.requireApart(output.get());
    }
    ByteBuffer bytes = framing.copy(file);
    List<String> report = new ArrayList<>();
    for (String assignment : assignments) {
      report.add(assign(framing, bytes, assignment, terminal));
    }
    framing.rewrite(file, bytes, output.orElse(file));
    for (String line : report) {
      terminal.println(line);
    }
    return ExitStatus.FINE;
  }

  private static String assign(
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
    return leaf.path()
        + ": "
        + terminal.styled(Terminal.Style.OLD, before)
        + " -> "
        + terminal.styled(Terminal.Style.NEW, leaf.show(bytes));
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
