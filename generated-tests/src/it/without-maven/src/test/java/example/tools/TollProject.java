package example.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A copy of the project in {@code toll}, with the jars in its {@code lib}. */
record TollProject(Path folder, Path jdk) {
  record Exit(int status, String log) {}

  private static final Path ORIGINAL = Path.of("toll");

  static TollProject in(Path parent, Path jdk) throws IOException {
    Installed.assumeOnPath("sh");
    Path folder = Files.createTempDirectory(parent, "toll");
    for (String name : List.of("lib", "generated", "classes")) {
      Files.createDirectory(folder.resolve(name));
    }
    for (Path file : filesIn(ORIGINAL)) {
      Path copy = folder.resolve(ORIGINAL.relativize(file));
      Files.createDirectories(copy.getParent());
      Files.writeString(
          copy, Files.readString(file).replace("@project.version@", Installed.VERSION));
    }
    for (String jar : List.of("slotwise-annotations", "slotwise-processor", "ecj")) {
      Files.copy(Installed.jar(jar), folder.resolve("lib/" + jar + ".jar"));
    }
    return new TollProject(folder, jdk);
  }

  Exit attempt(String script) throws IOException, InterruptedException {
    ProcessBuilder shell =
        new ProcessBuilder("sh", "-c", script).directory(folder.toFile()).redirectErrorStream(true);
    shell.environment().put("JAVA_HOME", jdk.toString());
    shell
        .environment()
        .put("PATH", jdk.resolve("bin") + File.pathSeparator + System.getenv("PATH"));
    shell.environment().put("REPOSITORY", Installed.REPOSITORY.toString());
    Process process = shell.start();
    String log = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    return new Exit(process.waitFor(), log);
  }

  /** Returns what a script printed, having asserted that it succeeded. */
  String run(String script) throws IOException, InterruptedException {
    Exit exit = attempt(script);
    assertEquals(0, exit.status(), exit.log());
    return exit.log();
  }

  void edit(String type, String from, String to) throws IOException {
    Path file = folder.resolve("src/main/java/example/toll/" + type + ".java");
    String text = Files.readString(file);
    assertTrue(text.contains(from), from);
    Files.writeString(file, text.replace(from, to));
  }

  /** Returns the text of each generated source and schema, by file name. */
  Map<String, String> generated() throws IOException {
    Map<String, String> texts = new TreeMap<>();
    for (Path file : filesIn(folder)) {
      String name = file.getFileName().toString();
      if (name.endsWith(".slotwise.json")
          || (name.endsWith(".java") && !file.startsWith(folder.resolve("src")))) {
        texts.put(name, Files.readString(file));
      }
    }
    return texts;
  }

  static List<Path> filesIn(Path root) throws IOException {
    try (Stream<Path> paths = Files.walk(root)) {
      return paths.filter(Files::isRegularFile).toList();
    }
  }
}
