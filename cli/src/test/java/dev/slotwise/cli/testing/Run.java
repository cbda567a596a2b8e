package dev.slotwise.cli.testing;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.slotwise.cli.Main;
import java.io.StringWriter;
import java.util.stream.Stream;

/** One run of the {@code slotwise} command, in this JVM. */
public record Run(int status, String out, String err) {
  /** Runs the command with each argument's {@code toString}. */
  public static Run slotwise(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Main.run(Stream.of(arguments).map(String::valueOf).toArray(String[]::new), out, err, false);
    return new Run(status, out.toString(), err.toString());
  }

  /** Asserts exit status 0, and returns the output. */
  public String fine() {
    assertWithMessage("%s", this).that(status).isEqualTo(0);
    return out;
  }

  /** Asserts exit status 1, and returns the output. */
  public String findings() {
    assertWithMessage("%s", this).that(status).isEqualTo(1);
    return out;
  }

  /** Asserts exit status 2, no output and one line of message, and returns that line. */
  public String trouble() {
    assertWithMessage("%s", this).that(status).isEqualTo(2);
    assertThat(out).isEmpty();
    assertThat(err.lines().toList()).hasSize(1);
    return err.strip();
  }
}
