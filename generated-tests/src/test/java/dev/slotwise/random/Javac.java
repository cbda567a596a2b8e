package dev.slotwise.random;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.slotwise.Layout;
import dev.slotwise.processor.SlotwiseProcessor;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** One run of javac with the processor, as strict as it gets. */
public final class Javac {
  private static final String UNLIMITED = String.valueOf(Integer.MAX_VALUE);

  /** An error or a warning, with the simple name of the file that it is in. */
  public record Complaint(String file, long line, String message) {
    /** Returns whether it is in a holder's source, or in bindings that were generated from that. */
    boolean concerns(String holder) {
      return file.equals(holder + ".java") || file.startsWith(holder + "_");
    }
  }

  private Javac() {}

  /** Writes sources, given by their holders' names, to a folder, and compiles them into it. */
  public static List<Complaint> compile(Map<String, String> sources, Path folder, String... more)
      throws IOException {
    try {
      return run(sources, folder, more);
    } catch (RuntimeException crash) {
      // A crash does not say which file caused it.
      for (Map.Entry<String, String> source : sources.entrySet()) {
        assertDoesNotThrow(
            () -> run(Map.ofEntries(source), Files.createTempDirectory(folder, "alone"), more),
            () -> "The compiler crashes on " + source.getKey() + ":\n\n" + source.getValue());
      }
      throw crash;
    }
  }

  private static List<Complaint> run(Map<String, String> sources, Path folder, String... more)
      throws IOException {
    Path packageFolder = Files.createDirectories(folder.resolve(Drawn.PACKAGE));
    List<Path> paths = new ArrayList<>();
    for (Map.Entry<String, String> source : new TreeMap<>(sources).entrySet()) {
      paths.add(
          Files.writeString(packageFolder.resolve(source.getKey() + ".java"), source.getValue()));
    }
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    List<String> options =
        Stream.concat(
                Stream.of("-Xlint:all", "-Werror", "-Xmaxerrs", UNLIMITED, "-d", folder.toString()),
                Stream.of(more))
            .toList();
    try (StandardJavaFileManager files =
        compiler.getStandardFileManager(diagnostics, Locale.ROOT, StandardCharsets.UTF_8)) {
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of(annotations()));
      JavaCompiler.CompilationTask task =
          compiler.getTask(
              null, files, diagnostics, options, null, files.getJavaFileObjectsFromPaths(paths));
      task.setProcessors(List.of(new SlotwiseProcessor()));
      task.call();
      return diagnostics.getDiagnostics().stream().map(Javac::complaint).toList();
    }
  }

  private static Path annotations() {
    URL location = Layout.class.getProtectionDomain().getCodeSource().getLocation();
    return Path.of(URI.create(location.toString()));
  }

  private static Complaint complaint(Diagnostic<? extends JavaFileObject> diagnostic) {
    String file =
        Optional.ofNullable(diagnostic.getSource())
            .map(source -> Path.of(source.toUri()).getFileName().toString())
            .orElse("");
    return new Complaint(file, diagnostic.getLineNumber(), diagnostic.getMessage(Locale.ROOT));
  }
}
