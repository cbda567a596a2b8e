package dev.slotwise.cli.layouts;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import dev.slotwise.processor.SlotwiseProcessor;
import dev.slotwise.schema.QualifiedName;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileManager.Location;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** The JDK's compiler, set up to read layouts. It writes no class, and runs none of the user's. */
final class SourceCompiler implements Closeable {
  private final JavaCompiler javac;
  private final StandardJavaFileManager files;
  private final Map<Path, String> drafts;

  /** javac reports bytes that are no UTF-8 here, and not to the task that reads the file. */
  private final DiagnosticCollector<JavaFileObject> decoding = new DiagnosticCollector<>();

  SourceCompiler(JavaCompiler javac, List<Path> classPath, Map<Path, String> drafts)
      throws IOException {
    this.drafts = drafts;
    this.javac = javac;
    this.files = javac.getStandardFileManager(decoding, Locale.ROOT, StandardCharsets.UTF_8);
    List<Path> entries = new ArrayList<>(classPath);
    files.getLocationAsPaths(StandardLocation.CLASS_PATH).forEach(entries::add);
    files.setLocationFromPaths(StandardLocation.CLASS_PATH, entries);
    // Without this, javac would start the plug-ins that it finds on the class path.
    files.setLocationFromPaths(StandardLocation.ANNOTATION_PROCESSOR_PATH, List.of());
  }

  CompilationUnitTree parse(Path source) throws IOException {
    return task(new DiagnosticCollector<>(), "-proc:none", List.of(source))
        .parse()
        .iterator()
        .next();
  }

  /**
   * Runs the processor, and returns the errors.
   *
   * @param onParsed gets each file that javac reads, other than the generated ones
   */
  List<Diagnostic<? extends JavaFileObject>> process(
      Collection<Path> sources,
      Path sourceRoot,
      Path output,
      Consumer<CompilationUnitTree> onParsed)
      throws IOException {
    files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of(sourceRoot));
    files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(output));
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    JavacTask task = task(diagnostics, "-proc:only", sources);
    task.setProcessors(List.of(new SlotwiseProcessor()));
    task.addTaskListener(
        new TaskListener() {
          @Override
          public void finished(TaskEvent event) {
            if (event.getKind() == TaskEvent.Kind.PARSE
                && !Path.of(event.getSourceFile().toUri()).startsWith(output)) {
              onParsed.accept(event.getCompilationUnit());
            }
          }
        });
    task.call();
    return Stream.concat(errorsIn(decoding), errorsIn(diagnostics)).toList();
  }

  /**
   * Returns the errors that javac finds only after processing, such as a wrong override. Those in
   * method bodies are left out: they cannot touch a layout, and may need more of the user's build.
   *
   * @param types gets what the sources declare, if there are no errors
   */
  List<Diagnostic<? extends JavaFileObject>> analyze(
      Collection<Path> sources,
      Path sourceRoot,
      Path generated,
      Map<QualifiedName, SourceType> types)
      throws IOException {
    files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of(generated, sourceRoot));
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    JavacTask task = task(diagnostics, "-proc:none", sources);
    SourcePositions positions = Trees.instance(task).getSourcePositions();
    List<CompilationUnitTree> units = new ArrayList<>();
    task.parse().forEach(units::add);
    task.analyze();
    List<Diagnostic<? extends JavaFileObject>> errors =
        errorsIn(diagnostics)
            .filter(error -> error.getSource() != null)
            .filter(
                error ->
                    units.stream()
                        .filter(
                            unit -> unit.getSourceFile().toUri().equals(error.getSource().toUri()))
                        .anyMatch(unit -> !isInABody(error.getPosition(), unit, positions)))
            .toList();
    for (CompilationUnitTree unit : errors.isEmpty() ? units : List.<CompilationUnitTree>of()) {
      for (Tree type : unit.getTypeDecls()) {
        if (Trees.instance(task).getElement(new TreePath(new TreePath(unit), type))
            instanceof TypeElement element) {
          SourceType.collect(element, Path.of(unit.getSourceFile().toUri()), types);
        }
      }
    }
    return errors;
  }

  private static boolean isInABody(long at, CompilationUnitTree unit, SourcePositions positions) {
    return new TreeScanner<Boolean, Long>() {
      @Override
      public Boolean visitMethod(MethodTree method, Long position) {
        return method.getBody() != null
            && positions.getStartPosition(unit, method.getBody()) <= position
            && position < positions.getEndPosition(unit, method.getBody());
      }

      @Override
      public Boolean reduce(Boolean one, Boolean other) {
        return Boolean.TRUE.equals(one) || Boolean.TRUE.equals(other);
      }
    }.scan(unit, at);
  }

  private static Stream<Diagnostic<? extends JavaFileObject>> errorsIn(
      DiagnosticCollector<JavaFileObject> diagnostics) {
    return diagnostics.getDiagnostics().stream()
        .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR);
  }

  private JavacTask task(
      DiagnosticCollector<JavaFileObject> diagnostics, String mode, Collection<Path> sources) {
    // By default, javac takes a class from the class path if it is newer than its source.
    List<String> options = List.of(mode, "-Xprefer:source", "-Xmaxerrs", "100000");
    List<JavaFileObject> units = new ArrayList<>();
    for (Path source : sources) {
      String draft = drafts.get(source);
      units.add(
          draft == null
              ? files.getJavaFileObjects(source).iterator().next()
              : new SourceText(source, draft));
    }
    return (JavacTask)
        javac.getTask(Writer.nullWriter(), withoutModule(), diagnostics, options, null, units);
  }

  /** A module-info.java would make javac ignore the class path, which holds the annotations. */
  private JavaFileManager withoutModule() {
    return new ForwardingJavaFileManager<JavaFileManager>(files) {
      @Override
      @SuppressWarnings("NullAway") // A file manager answers null for a file that is not there.
      public JavaFileObject getJavaFileForInput(
          Location location, String className, JavaFileObject.Kind kind) throws IOException {
        return location == StandardLocation.SOURCE_PATH && className.equals("module-info")
            ? null
            : super.getJavaFileForInput(location, className, kind);
      }
    };
  }

  @Override
  public void close() throws IOException {
    files.close();
  }
}
