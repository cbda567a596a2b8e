package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;

/** Runs one of the JDK's tools in this process. */
final class JdkTool {
  record Result(int exitCode, String output) {}

  private JdkTool() {}

  static Result run(String name, List<String> arguments) {
    StringWriter output = new StringWriter();
    PrintWriter writer = new PrintWriter(output);
    int exitCode =
        ToolProvider.findFirst(name)
            .orElseThrow()
            .run(writer, writer, arguments.toArray(String[]::new));
    return new Result(exitCode, output.toString());
  }

  /** Returns what the tool printed, having asserted that it succeeded. */
  static String outputOf(String name, List<String> arguments) {
    Result result = run(name, arguments);
    assertWithMessage(result.output()).that(result.exitCode()).isEqualTo(0);
    return result.output();
  }

  /** Returns the jar or folder that holds a class, for a tool's class path. */
  static String locationOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
