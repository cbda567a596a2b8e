package dev.slotwise.cli;

import static java.util.Objects.requireNonNull;

import dev.slotwise.cli.caesar2.Caesar2Command;
import dev.slotwise.cli.caesar2.Caesar2Layouts;
import dev.slotwise.cli.files.Failures;
import dev.slotwise.cli.layouts.CommonFormats;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import dev.slotwise.inspect.InspectException;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import picocli.CommandLine;

/** Runs the command. Results go to standard output, in UTF-8, and messages to standard error. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    // Picocli would load java.sql and java.time for converters that no option uses.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    boolean colour = CommandLine.Help.Ansi.AUTO.enabled();
    System.exit(run(args, writerOn(FileDescriptor.out), writerOn(FileDescriptor.err), colour));
  }

  /** Runs the command, and returns its exit status. */
  public static int run(String[] args, Writer out, Writer err, boolean colour) {
    Terminal terminal = new Terminal(out, err, colour);
    try {
      Map<String, Supplier<CommandLine>> game =
          Map.of("caesar2", () -> new CommandLine(new Caesar2Command()));
      CommandLine.ParseResult parsed =
          Slotwise.commandLineFor(args, terminal, new CommonFormats(new Caesar2Layouts()), game)
              .parseArgs(args);
      ExitStatus status =
          CommandLine.printHelpIfRequested(parsed) ? ExitStatus.FINE : verbOf(parsed).run(terminal);
      terminal.flush();
      return status.code();
    } catch (CommandLine.ParameterException e) {
      terminal.error(usageFault(e));
    } catch (IOException e) {
      terminal.error(blamingLocale(Failures.describe(e)));
    } catch (BadInputException | InspectException e) {
      terminal.error(blamingLocale(String.valueOf(e.getMessage())));
    } catch (UncheckedIOException e) {
      String cause = Failures.describe(requireNonNull(e.getCause()));
      // A reader such as head has stopped listening, which needs no remark.
      if (!cause.endsWith("Broken pipe")) {
        terminal.error(cause);
      }
    } catch (OutOfMemoryError e) {
      terminal.error("out of memory; give Java more, as in java -Xmx4g -jar slotwise.jar");
    } catch (RuntimeException bug) {
      terminal.bug(bug);
    }
    return ExitStatus.TROUBLE.code();
  }

  private static Verb verbOf(CommandLine.ParseResult parsed) {
    List<CommandLine> chain = parsed.asCommandLineList();
    CommandLine last = chain.get(chain.size() - 1);
    if (last.getCommandSpec().userObject() instanceof Verb verb) {
      return verb;
    }
    throw new CommandLine.ParameterException(
        last, "give a verb: " + String.join(", ", last.getSubcommands().keySet()));
  }

  private static String usageFault(CommandLine.ParameterException e) {
    String suggestion =
        e instanceof CommandLine.UnmatchedArgumentException unmatched
                && !unmatched.getSuggestions().isEmpty()
            ? "; did you mean " + unmatched.getSuggestions().get(0) + "?"
            : "";
    String command = e.getCommandLine().getCommandSpec().qualifiedName();
    return e.getMessage() + suggestion + " (see " + command + " --help)";
  }

  /**
   * If the locale cannot spell the current folder's name, Java finds no file by a relative path.
   * Report that cause in place of "no such file".
   */
  private static String blamingLocale(String fault) {
    return System.getProperty("user.dir").indexOf('\uFFFD') >= 0 && fault.contains("no such")
        ? "this locale cannot spell the name of the current folder; use a UTF-8 locale, as in LC_ALL=C.UTF-8"
        : fault;
  }

  private static Writer writerOn(FileDescriptor stream) {
    return new BufferedWriter(
        new OutputStreamWriter(new FileOutputStream(stream), StandardCharsets.UTF_8), 1 << 16);
  }
}
