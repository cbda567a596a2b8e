package dev.slotwise.cli.layouts;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import dev.slotwise.processor.SlotwiseProcessor;
import dev.slotwise.processor.problem.Phrases;
import dev.slotwise.processor.schema.Layout;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Runs the processor on a source file, with the sources that it names, and loads the schema. */
final class SourceLayouts {
  private final JavaCompiler javac;
  private final StandardJavaFileManager files;
  private final Path source;

  private SourceLayouts(JavaCompiler javac, StandardJavaFileManager files, Path source) {
    this.javac = javac;
    this.files = files;
    this.source = source;
  }

  static Layout compile(Path source, Optional<String> name) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new IOException(
          source + ": reading a .java file takes a JDK; give the layout's .slotwise.json instead");
    }
    for (Path path : List.of(source, source.toRealPath())) {
      if (!path.toString().endsWith(".java")) {
        throw new IOException(path + ": javac needs a name that ends in .java, in lower case");
      }
    }
    Path scratch = Files.createTempDirectory("slotwise");
    try (StandardJavaFileManager files =
        javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8)) {
      return new SourceLayouts(javac, files, source).load(scratch, name);
    } finally {
      try (Stream<Path> made = Files.walk(scratch)) {
        for (Path path : made.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
  }

  private Layout load(Path scratch, Optional<String> name) throws IOException {
    String packageName = packageName();
    files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of(sourceRoot(packageName)));
    Set<Path> sources = new LinkedHashSet<>(List.of(source.toRealPath()));
    Path output;
    List<String> errors;
    int known;
    // javac finds the other sources by itself, but runs processors only on those that it was given.
    do {
      known = sources.size();
      output = Files.createDirectory(scratch.resolve(Integer.toString(known)));
      errors = process(sources, output);
    } while (!errors.isEmpty() && sources.size() > known);

    String fileName = source.getFileName().toString();
    String ownName =
        (packageName.isEmpty() ? "" : packageName + ".")
            + fileName.substring(0, fileName.length() - ".java".length());
    Map<String, Path> schemas = SchemaFinder.schemasIn(output);
    Optional<String> wanted = name.or(() -> Optional.of(ownName).filter(schemas::containsKey));
    // An import from a library that is not here does no harm to a layout that got its schema.
    if (!errors.isEmpty() && (wanted.isEmpty() || name.isPresent())) {
      throw new IOException(
          errors.get(0)
              + (errors.size() > 1
                  ? " (and " + Phrases.counted(errors.size() - 1, "more error") + ")"
                  : ""));
    }
    return LayoutLoader.fromSchema(SchemaFinder.find(output, wanted, source.toString()));
  }

  /** Returns the errors, and adds to {@code sources} those that javac has found. */
  private List<String> process(Set<Path> sources, Path output) throws IOException {
    Path root = output.toRealPath();
    files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(root));
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    JavacTask task = task(diagnostics, List.copyOf(sources));
    task.setProcessors(List.of(new SlotwiseProcessor()));
    task.addTaskListener(
        new TaskListener() {
          @Override
          public void finished(TaskEvent event) {
            if (event.getKind() == TaskEvent.Kind.PARSE
                && !Path.of(event.getSourceFile().toUri()).startsWith(root)) {
              sources.add(Path.of(event.getSourceFile().toUri()));
            }
          }
        });
    task.call();
    return diagnostics.getDiagnostics().stream()
        .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
        .map(SourceLayouts::onOneLine)
        .toList();
  }

  private JavacTask task(DiagnosticCollector<JavaFileObject> diagnostics, List<Path> sources) {
    return (JavacTask)
        javac.getTask(
            Writer.nullWriter(),
            files,
            diagnostics,
            List.of("-proc:only"),
            null,
            files.getJavaFileObjectsFromPaths(sources));
  }

  private String packageName() throws IOException {
    CompilationUnitTree unit =
        task(new DiagnosticCollector<>(), List.of(source)).parse().iterator().next();
    return Objects.toString(unit.getPackageName(), "");
  }

  /** Returns the folder that the file's package starts in, or else the file's own. */
  private Path sourceRoot(String packageName) throws IOException {
    Path folder = source.toRealPath().resolveSibling("");
    String packagePath = packageName.replace('.', '/');
    return !packageName.isEmpty() && folder.endsWith(packagePath)
        ? folder.resolve(packagePath.replaceAll("[^/]+", "..")).normalize()
        : folder;
  }

  private static String onOneLine(Diagnostic<? extends JavaFileObject> error) {
    String place =
        error.getSource() == null
            ? ""
            : Path.of(error.getSource().toUri()).getFileName() + ":" + error.getLineNumber() + ": ";
    return place + error.getMessage(Locale.ROOT).replaceAll("\\s*\\R\\s*", " ");
  }
}
