package dev.slotwise.processor.toolchain;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** A compiler's command line. */
@FunctionalInterface
interface Tool {
  Tool JAVAC = jdk("javac");

  /** Prints its diagnostics in javac's form. */
  Tool ECJ =
      arguments -> {
        StringWriter log = new StringWriter();
        PrintWriter out = new PrintWriter(log);
        String[] all =
            Stream.concat(Stream.of("-17", "-Xemacs"), arguments.stream()).toArray(String[]::new);
        return new Exit(BatchCompiler.compile(all, out, out, null), log.toString());
      };

  record Exit(boolean succeeded, String log) {}

  Exit run(List<String> arguments) throws IOException, InterruptedException;

  static Tool jdk(String name) {
    return arguments -> {
      StringWriter log = new StringWriter();
      PrintWriter out = new PrintWriter(log);
      int status =
          ToolProvider.findFirst(name)
              .orElseThrow()
              .run(out, out, arguments.toArray(String[]::new));
      return new Exit(status == 0, log.toString());
    };
  }

  /** Returns javac in a JVM of its own, since a default charset is fixed at start-up. */
  static Tool javacWith(List<String> systemProperties) {
    return arguments -> {
      List<String> command = new ArrayList<>();
      command.add(Path.of(System.getProperty("java.home"), "bin", "javac").toString());
      command.add("-J-XX:TieredStopAtLevel=1");
      systemProperties.forEach(property -> command.add("-J-D" + property));
      command.addAll(arguments);
      Process javac = new ProcessBuilder(command).redirectErrorStream(true).start();
      String log = new String(javac.getInputStream().readAllBytes(), StandardCharsets.ISO_8859_1);
      return new Exit(javac.waitFor() == 0, log);
    };
  }
}
