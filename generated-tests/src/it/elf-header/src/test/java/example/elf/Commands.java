package example.elf;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.List;

/** Runs other programs for the tests. */
final class Commands {
  private Commands() {}

  /** Returns the lines that a command printed, having asserted that it succeeded. */
  static List<String> run(String... command) throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(command).redirectError(Redirect.INHERIT);
    // Tools translate their output.
    builder.environment().put("LC_ALL", "C");
    Process process = builder.start();
    List<String> lines = process.inputReader().lines().toList();
    assertEquals(0, process.waitFor(), String.join(" ", command));
    return lines;
  }

  /** Skips the test if the tool is missing, except with CI=true, where that is a failure. */
  static void assumeInstalled(String tool) throws InterruptedException {
    try {
      run(tool, "--version");
    } catch (IOException e) {
      if ("true".equals(System.getenv("CI"))) {
        fail(tool + " is not installed, and CI=true allows no test to be skipped for that", e);
      }
      abort(tool + " is not installed");
    }
  }
}
