package dev.slotwise.cli.caesar2.files;

import dev.slotwise.caesar2.data.FileKind;
import dev.slotwise.caesar2.text.GameText;
import dev.slotwise.caesar2.text.TextKey;
import dev.slotwise.cli.files.AnyCase;
import dev.slotwise.cli.files.OutputFile;
import dev.slotwise.cli.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;

/** The kinds of file that the game's verbs write. */
public final class Outputs {
  public static final OutputFile.Kind PICTURE =
      OutputFile.Kind.startingWith(HexFormat.of().parseHex("89504e470d0a1a0a"), "PNG picture");

  private Outputs() {}

  /**
   * Writes a text file of the game under a name in any letter case, and says so if the case
   * differs.
   *
   * @param source the file that it was made from
   */
  public static void writeText(GameText text, Path source, OutputFile output, Terminal terminal)
      throws IOException {
    Path target = AnyCase.find(output.file());
    FileKind kind = text.kind() == TextKey.Kind.GROUP ? FileKind.TEXT : FileKind.HELP;
    new OutputFile(target, output.force())
        .writeCopy(
            AnyCase.find(source),
            existing ->
                FileKind.of(existing).equals(Optional.of(kind))
                    ? Optional.empty()
                    : Optional.of("it is no " + kind.usualName()),
            OutputFile.Content.of(text.toByteArray()));
    if (!target.equals(output.file())) {
      terminal.note("Wrote " + target + ", which is how " + output.file() + " is spelt here.");
    }
  }

  /** Returns whether a name has an ending such as {@code .png}, in any letter case. */
  public static boolean endsIn(Path output, String ending) {
    return output.toString().toLowerCase(Locale.ROOT).endsWith(ending);
  }
}
