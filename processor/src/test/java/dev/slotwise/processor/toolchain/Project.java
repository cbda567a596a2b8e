package dev.slotwise.processor.toolchain;

import static com.google.common.truth.Truth.assertThat;

import com.google.gson.Gson;
import com.palantir.javapoet.JavaFile;
import dev.slotwise.processor.SlotwiseProcessor;
import dev.slotwise.processor.testing.Build;
import dev.slotwise.schema.Kind;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;

/** Sources on disk, in the form that {@link Build#source} takes, and the jars that they need. */
record Project(Path folder, List<Path> sources, List<Path> jars) {
  /**
   * What one compilation left.
   *
   * @param generated sources and schemas by path, one char a byte
   */
  record Outcome(Tool.Exit exit, SortedMap<String, String> generated, Path classes) {
    void assertClean() {
      assertThat(exit).isEqualTo(new Tool.Exit(true, ""));
    }

    void assertSameFilesAs(Outcome other) {
      assertThat(generated.keySet()).isNotEmpty();
      assertThat(generated.keySet()).isEqualTo(other.generated.keySet());
      generated.forEach((path, bytes) -> assertThat(bytes).isEqualTo(other.generated.get(path)));
    }

    String text(String path) {
      return new String(
          generated.get(path).getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
    }
  }

  static Project of(Path parent, List<String> texts, Path... jars) throws IOException {
    Path folder = Files.createTempDirectory(parent, "project");
    List<Path> sources = new ArrayList<>();
    for (String text : texts) {
      JavaFileObject source = Build.source(text);
      Path file = folder.resolve("src").resolve(source.getName());
      Files.createDirectories(file.getParent());
      sources.add(Files.writeString(file, source.getCharContent(false)));
    }
    return new Project(folder, sources, List.of(jars));
  }

  Outcome compile(Tool compiler, String... options) throws IOException, InterruptedException {
    Path generated = Files.createTempDirectory(folder, "generated");
    Path classes = Files.createTempDirectory(folder, "classes");
    List<String> arguments = new ArrayList<>(List.of(options));
    arguments.addAll(List.of("-encoding", "UTF-8", "-processorpath", processorPath()));
    arguments.addAll(List.of("-classpath", classPath()));
    arguments.addAll(List.of("-s", generated.toString(), "-d", classes.toString()));
    sources.forEach(source -> arguments.add(source.toString()));
    Tool.Exit exit = compiler.run(arguments);
    SortedMap<String, String> files = filesIn(generated, ".java");
    files.putAll(filesIn(classes, ".json"));
    return new Outcome(exit, files, classes);
  }

  Path jar() throws IOException, InterruptedException {
    Outcome outcome = compile(Tool.JAVAC);
    outcome.assertClean();
    Path jar = folder.resolve("library.jar");
    List<String> arguments = List.of("cf", jar.toString(), "-C", outcome.classes().toString(), ".");
    assertThat(Tool.jdk("jar").run(arguments)).isEqualTo(new Tool.Exit(true, ""));
    return jar;
  }

  String classPath() {
    return joined(Stream.concat(Stream.of(Build.annotations()), jars.stream()));
  }

  private static String processorPath() {
    return joined(
        Stream.of(SlotwiseProcessor.class, Kind.class, JavaFile.class, Gson.class)
            .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
            .map(location -> Path.of(URI.create(location.toString()))));
  }

  private static String joined(Stream<Path> paths) {
    return paths.map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }

  private static SortedMap<String, String> filesIn(Path root, String suffix) throws IOException {
    SortedMap<String, String> files = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(root)) {
      for (Path file : paths.filter(path -> path.toString().endsWith(suffix)).toList()) {
        files.put(
            root.relativize(file).toString().replace(File.separatorChar, '/'),
            Files.readString(file, StandardCharsets.ISO_8859_1));
      }
    }
    return files;
  }
}
