package dev.slotwise.testing;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;

/**
 * A program on the path. A test that runs a missing one is skipped, or fails under {@code CI=true}.
 *
 * @param command the program's name, or its path
 */
public record Tool(String command) {
  /** How a run ended. The output holds both streams, so that no warning goes unseen. */
  public record Result(int exitCode, String output) {}

  /** Returns what the tool printed, having asserted that it succeeded. */
  public String run(String... arguments) throws IOException, InterruptedException {
    Result result = attempt(arguments);
    assertWithMessage(
            "exit code of %s %s, which printed:\n%s", command, List.of(arguments), result.output())
        .that(result.exitCode())
        .isEqualTo(0);
    return result.output();
  }

  /** Runs the tool, whether or not it succeeds. */
  public Result attempt(String... arguments) throws IOException, InterruptedException {
    Process process = start(arguments);
    process.getOutputStream().close();
    try (InputStream printed = process.getInputStream()) {
      String output = new String(printed.readAllBytes(), UTF_8);
      return new Result(process.waitFor(), output);
    }
  }

  /** Ends a test that lacks something it needs: skipped with the reason, or failed in CI. */
  public static <T> T unavailable(String reason) {
    return unavailable(reason, System.getenv());
  }

  static <T> T unavailable(String reason, Map<String, String> environment) {
    return "true".equals(environment.get("CI"))
        ? fail(reason + "; with CI=true no test may be skipped for that")
        : abort(reason);
  }

  private Process start(String... arguments) {
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.command().addAll(List.of(arguments));
    // Tools translate their output, and print local times.
    builder.environment().putAll(Map.of("LC_ALL", "C", "TZ", "UTC"));
    try {
      return builder.start();
    } catch (IOException e) {
      return unavailable("this test needs " + command + ": " + e.getMessage());
    }
  }
}
