package dev.slotwise.cli.caesar2.files;

import dev.slotwise.cli.layouts.AnyCase;
import dev.slotwise.cli.terminal.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Checks where a verb is about to write. */
public final class Outputs {
  private Outputs() {}

  /** Refuses an output that is the input, by any name, letter case or link. */
  public static void requireApart(Path output, Path input) throws IOException {
    Path target = AnyCase.find(output);
    Path source = AnyCase.find(input);
    if (Files.exists(target) && Files.exists(source) && Files.isSameFile(target, source)) {
      throw new BadInputException(
          output + " would replace the input " + source + "; give another name after -o");
    }
  }

  /** Returns whether a name has an ending such as {@code .png}, in any letter case. */
  public static boolean endsIn(Path output, String ending) {
    return output.toString().toLowerCase(Locale.ROOT).endsWith(ending);
  }
}
