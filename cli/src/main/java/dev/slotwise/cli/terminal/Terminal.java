package dev.slotwise.cli.terminal;

import dev.slotwise.schema.text.Escapes;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;

/** Standard output and standard error. A failure to write is an {@link UncheckedIOException}. */
public record Terminal(Writer out, Writer err, boolean hasColour) {
  /** The few colours in use. */
  public enum Style {
    FAINT(2),
    OLD(31),
    NEW(32),
    NAME(36);

    private final int code;

    Style(int code) {
      this.code = code;
    }
  }

  /** Prints a line of the result. Text from a file must have been through {@link Escapes}. */
  public void println(String line) {
    try {
      out.write(line);
      out.write('\n');
    } catch (IOException e) {
      throw outputFailure(e);
    }
  }

  public String styled(Style style, String text) {
    return hasColour ? "\033[" + style.code + "m" + text + "\033[0m" : text;
  }

  /** Returns a change, as in {@code 250 -> 300}. */
  public String arrow(String before, String after) {
    return styled(Style.OLD, before) + " -> " + styled(Style.NEW, after);
  }

  /** Prints a remark that is no part of the result. */
  public void note(String message) {
    PrintWriter messages = new PrintWriter(err);
    messages.print(Escapes.printable(message) + "\n");
    messages.flush();
  }

  /** Prints why the run has failed: a line, or one for each of several faults. */
  public void error(String message) {
    message.lines().forEach(line -> note("slotwise: " + line));
  }

  /** Prints a failure that is not the user's to mend, with its stack trace. */
  public void bug(RuntimeException bug) {
    StringWriter trace = new StringWriter();
    bug.printStackTrace(new PrintWriter(trace));
    error(
        "this is a fault in Slotwise, and not in your input; please report it\n"
            + trace.toString().replace("\t", "  "));
  }

  /** Wraps a failure to write to {@link #out}, so that it is not taken for a fault of the input. */
  public static UncheckedIOException outputFailure(IOException cause) {
    return new UncheckedIOException(
        new IOException("cannot write the output: " + cause.getMessage(), cause));
  }

  public void flush() {
    try {
      out.flush();
    } catch (IOException e) {
      throw outputFailure(e);
    }
  }
}
