package dev.slotwise.cli.caesar2.text;

import dev.slotwise.caesar2.text.GameText;
import dev.slotwise.caesar2.text.TextKey;
import dev.slotwise.cli.caesar2.files.GameFiles;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import dev.slotwise.schema.text.Escapes;
import dev.slotwise.schema.text.Phrases;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code slotwise caesar2 text get}. */
@Command(
    name = "get",
    description = "Prints the string that the game would show for a key.",
    footer = {
      "  slotwise caesar2 text get C2.ENG 0x2f/3",
      "  slotwise caesar2 text get HELP.ENG help/27/1 --drawn"
    })
final class GetCommand implements Verb {
  @Parameters(index = "0", paramLabel = "FILE", description = "C2.ENG or HELP.ENG.")
  private Path file = Path.of("");

  @Parameters(
      index = "1",
      paramLabel = "KEY",
      description =
          "Group and index, as 0x2f/3; or help/12/0 for a page's title and help/12/1 for its body.")
  private String typedKey = "";

  /** At most one of these may be given. */
  static final class Form {
    @Option(
        names = "--stored",
        description =
            "Print what the file holds under the key, without the game's quirks of counting.")
    private boolean stored;

    @Option(
        names = "--drawn",
        description = "Print what a player reads, through the game's font and markup.")
    private boolean drawn;
  }

  @ArgGroup private Form form = new Form();

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {

    GameText text = GameFiles.text(file);
    TextKey key = keyIn(text);
    Optional<String> found =
        form.stored ? text.stored(key) : form.drawn ? text.drawn(key) : text.lookUp(key);
    if (found.isEmpty()) {
      throw new BadInputException(file + " has no string " + key + "; " + whyNot(text, key));
    }
    String string = found.get();
    // Only the markup's line ends are real; any other is a stray byte, and is shown as an escape.
    List<String> lines =
        form.drawn && key.isBody() ? List.of(string.split("\n", -1)) : List.of(string);
    lines.forEach(line -> terminal.println(Escapes.printable(line)));
    if (!form.stored && !text.lookUp(key).equals(text.stored(key))) {
      terminal.note(
          "the file holds %s under %s; the game counts its way to the string shown"
              .formatted(text.stored(key).map(Escapes::quoted).orElse("nothing"), key));
    }
    return ExitStatus.FINE;
  }

  private TextKey keyIn(GameText text) {
    Optional<TextKey> key = TextKey.parse(typedKey).filter(typed -> typed.kind() == text.kind());
    if (key.isEmpty()) {
      String example = text.kind() == TextKey.Kind.GROUP ? "0x2f/3" : "help/12/1";
      throw new BadInputException(
          "%s is not a key of %s, whose keys look like %s"
              .formatted(Escapes.quoted(typedKey), file, example));
    }
    return key.get();
  }

  private static String whyNot(GameText text, TextKey key) {
    if (key.block() < 1 || key.block() >= text.blockCount()) {
      return key.kind() == TextKey.Kind.GROUP
          ? "its groups are 0x1 to 0x" + Integer.toHexString(text.blockCount() - 1)
          : "its pages are 1 to " + (text.blockCount() - 1);
    }
    if (text.stored(key).isPresent()) {
      return "the game would read past its text, but --stored shows what the file holds";
    }
    return "that %s has %s, counted from 0"
        .formatted(
            key.kind() == TextKey.Kind.GROUP ? "group" : "page",
            Phrases.counted(text.strings(key.block()).size(), "string"));
  }
}
