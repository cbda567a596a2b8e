package dev.slotwise.benchmarks.kaitai;

import dev.slotwise.convert.source.JavaPrinter;
import dev.slotwise.processor.SlotwiseProcessor;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.json.SchemaReader;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.tools.ToolProvider;

/** Prints imported layouts as Java, and compiles them and their bindings as a user's build does. */
final class Build implements AutoCloseable {
  private final Path folder;
  private final URLClassLoader classes;
  private final Map<String, String> failures = new TreeMap<>();

  Build(Path folder) throws IOException {
    this.folder = Files.createDirectories(folder);
    classes = new URLClassLoader(new URL[] {folder.toUri().toURL()}, Build.class.getClassLoader());
  }

  /** Compiles specs in one run of javac. If that fails, it tries again without those to blame. */
  void compile(List<Spec> specs) throws IOException {
    if (specs.isEmpty()) {
      return;
    }
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-encoding",
                "UTF-8",
                "-Xmaxerrs",
                "10000",
                "-processor",
                SlotwiseProcessor.class.getName(),
                "-d",
                folder.toString()));
    for (Spec spec : specs) {
      Path sources = Files.createDirectories(sourcesOf(spec));
      for (Map.Entry<QualifiedName, String> file :
          JavaPrinter.printAll(spec.layouts()).entrySet()) {
        arguments.add(
            Files.writeString(
                    sources.resolve(file.getKey().simpleName() + ".java"), file.getValue())
                .toString());
      }
    }
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    if (ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments.toArray(String[]::new))
        == 0) {
      return;
    }
    String printed = log.toString(Charset.defaultCharset());
    List<Spec> others = new ArrayList<>();
    for (Spec spec : specs) {
      printed
          .lines()
          .filter(
              line ->
                  line.startsWith(sourcesOf(spec) + File.separator) && line.contains(": error: "))
          .findFirst()
          .ifPresentOrElse(line -> failures.put(spec.name(), line), () -> others.add(spec));
    }
    if (others.size() == specs.size()) {
      throw new IOException("javac failed: " + printed);
    }
    compile(others);
  }

  /** Returns the first error of each spec that did not compile. */
  Map<String, String> failures() {
    return failures;
  }

  /** Returns the main layout as the processor read it from the printed source, and its reader. */
  Subject subjectOf(Spec spec) throws IOException, ClassNotFoundException {
    QualifiedName name = spec.root().name();
    Layout layout = SchemaReader.read(sourcesOf(spec).resolve(name.schemaFileName()));
    return new Subject(layout, !spec.isWhole(), Optional.of(classes.loadClass(name + "Reader")));
  }

  @Override
  public void close() throws IOException {
    classes.close();
  }

  private Path sourcesOf(Spec spec) {
    return folder.resolve(spec.root().name().packageName());
  }
}
