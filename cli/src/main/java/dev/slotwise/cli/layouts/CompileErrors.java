package dev.slotwise.cli.layouts;

import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.schema.text.Phrases;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Puts javac's errors on one line. */
final class CompileErrors {
  private static final Pattern MAY_LACK_A_JAR =
      Pattern.compile(
          "cannot find symbol: (class|variable)|package \\S+ does not exist|cannot access|to the class path");

  private CompileErrors() {}

  /**
   * Throws the first error, if there is one.
   *
   * @param scratch the folder of the generated files, which is gone before anyone reads the message
   */
  static void requireNone(List<Diagnostic<? extends JavaFileObject>> errors, Path scratch)
      throws IOException {
    if (!errors.isEmpty()) {
      String more = " (and " + Phrases.counted(errors.size() - 1, "more error") + ")";
      throw new BadInputException(
          placeOf(errors.get(0))
              + textOf(errors.get(0)).replaceAll(Pattern.quote(scratch.toString()) + ".\\d+.", "")
              + (errors.size() > 1 ? more : ""));
    }
  }

  private static String placeOf(Diagnostic<? extends JavaFileObject> error) {
    return error.getSource() == null
        ? ""
        : Path.of(error.getSource().getName()).getFileName() + ":" + error.getLineNumber() + ": ";
  }

  private static String textOf(Diagnostic<? extends JavaFileObject> error) {
    String text =
        error
            .getMessage(Locale.ROOT)
            .replaceAll("\\R\\s*symbol:\\s*", ": ")
            .replaceAll("\\R\\s*location:\\s*", ", in ")
            .replaceAll("(?<=[.:])\\s*\\R\\s*", " ")
            .replaceAll("\\s*\\R\\s*", "; ");
    if (text.equals("illegal character: '\\ufeff'")) {
      return "javac refuses a byte order mark; save the file as UTF-8 without one";
    }
    return MAY_LACK_A_JAR.matcher(text).find()
        ? text.replaceFirst("\\.$", "") + "; if it comes from a jar, give that with --class-path"
        : text;
  }
}
