package dev.slotwise.cli.layouts;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.json.SchemaReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** Runs the processor on a source file, with the sources that it names, and loads the schema. */
final class SourceLayouts {
  private final SourceCompiler compiler;
  private final Path source;
  private final Path real;
  private final CompilationUnitTree unit;
  private final String packageName;

  private SourceLayouts(SourceCompiler compiler, Path source, Path real) throws IOException {
    this.compiler = compiler;
    this.source = source;
    this.real = real;
    this.unit = compiler.parse(real);
    this.packageName = Objects.toString(unit.getPackageName(), "");
  }

  static SourceRoot.Compiled compile(SourceRoot root, Map<Path, String> drafts, Set<Path> sources)
      throws IOException {
    Path source = root.file();
    Path real = drafts.containsKey(source) ? source : source.toRealPath();
    sources.add(real);
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new BadInputException(
          source + ": reading a .java file takes a JDK; give the layout's .slotwise.json instead");
    }
    for (Path path : List.of(source, real)) {
      if (!path.toString().endsWith(".java")) {
        throw new BadInputException(
            path + ": javac needs a name that ends in .java, in lower case");
      }
    }
    Path scratch = Files.createTempDirectory("slotwise").toRealPath();
    try (SourceCompiler compiler = new SourceCompiler(javac, root.classPath(), drafts)) {
      SourceLayouts layouts = new SourceLayouts(compiler, source, real);
      Path output = layouts.generate(sources, scratch);
      Map<QualifiedName, SourceType> types = new HashMap<>();
      CompileErrors.requireNone(
          compiler.analyze(sources, layouts.sourceRoot(), output, types), scratch);
      return new SourceRoot.Compiled(layouts.load(output, root.name()), types);
    } finally {
      try (Stream<Path> made = Files.walk(scratch)) {
        for (Path path : made.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
  }

  /** Returns the folder with the schemas, or refuses sources that do not compile. */
  private Path generate(Set<Path> sources, Path scratch) throws IOException {
    Path root = sourceRoot();
    Path output;
    List<Diagnostic<? extends JavaFileObject>> errors;
    int known;
    // javac finds the other sources by itself, but runs processors only on those that it was given.
    do {
      known = sources.size();
      output = Files.createDirectory(scratch.resolve(Integer.toString(known)));
      errors =
          compiler.process(
              sources,
              root,
              output,
              parsed -> {
                sources.add(Path.of(parsed.getSourceFile().toUri()));
                sources.addAll(NamedBindings.sourcesFor(parsed, root));
              });
    } while (sources.size() > known);
    CompileErrors.requireNone(errors, scratch);
    return output;
  }

  private Layout load(Path output, Optional<String> name) throws IOException {
    Map<String, Path> schemas = SchemaFinder.schemasIn(output);
    if (name.isEmpty()) {
      // A layout that the file merely uses is never the one that was meant.
      schemas.keySet().removeIf(found -> !declares(found));
    }
    String fileName = source.getFileName().toString();
    String ownName = qualified(fileName.substring(0, fileName.length() - ".java".length()));
    Optional<String> wanted = name.or(() -> Optional.of(ownName).filter(schemas::containsKey));
    return SchemaReader.fromJson(
        Files.readString(SchemaFinder.choose(schemas, wanted, source.toString())));
  }

  private boolean declares(String flatName) {
    return unit.getTypeDecls().stream()
        .filter(ClassTree.class::isInstance)
        .map(type -> qualified(((ClassTree) type).getSimpleName().toString()))
        .anyMatch(type -> flatName.equals(type) || flatName.startsWith(type + "_"));
  }

  private String qualified(String simpleName) {
    return packageName.isEmpty() ? simpleName : packageName + "." + simpleName;
  }

  /** Returns the folder that the file's package starts in, or else the file's own. */
  private Path sourceRoot() {
    Path folder = real.resolveSibling("");
    String packagePath = packageName.replace('.', '/');
    return !packageName.isEmpty() && folder.endsWith(packagePath)
        ? folder.resolve(packagePath.replaceAll("[^/]+", "..")).normalize()
        : folder;
  }
}
