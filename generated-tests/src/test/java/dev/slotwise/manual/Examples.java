package dev.slotwise.manual;

import dev.slotwise.processor.SlotwiseProcessor;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * The Java blocks of a page. A block that starts with a declaration holds top-level types; any
 * other holds statements, which become a method of the class {@code Statements}.
 */
record Examples(List<String> types, List<String> statements) {
  private static final Pattern BLOCK = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);
  private static final Pattern TYPE =
      Pattern.compile("(?m)^(?:public )?(?:interface|class|enum|record) (\\w+)");
  private static final String PRELUDE =
      "package manual; import dev.slotwise.*; import java.nio.*; import java.nio.file.*; import java.time.Instant; import java.util.*; import dev.slotwise.caesar2.data.*; import dev.slotwise.caesar2.save.*; import dev.slotwise.caesar2.text.*; ";

  private static final String LIBRARIES =
      "import dev.slotwise.inspect.*; import dev.slotwise.inspect.find.*; import dev.slotwise.inspect.infer.*; import dev.slotwise.inspect.io.*; import dev.slotwise.schema.QualifiedName; import dev.slotwise.inspect.query.*; import dev.slotwise.schema.Layout; import dev.slotwise.schema.json.*; ";

  static Examples on(String page) {
    Examples examples = new Examples(new ArrayList<>(), new ArrayList<>());
    for (Matcher block = BLOCK.matcher(page); block.find(); ) {
      if (TYPE.matcher(block.group(1)).find()) {
        examples.types.addAll(List.of(block.group(1).split("(?<=}\n)\n(?=\\S)")));
      } else {
        examples.statements.add(block.group(1));
      }
    }
    return examples;
  }

  /** Compiles into a folder, and returns the diagnostics as javac would print them. */
  List<String> compile(Path folder) throws IOException {
    List<Path> files = new ArrayList<>();
    for (String type : types) {
      String name = TYPE.matcher(type).results().findFirst().orElseThrow().group(1);
      files.add(Files.writeString(folder.resolve(name + ".java"), PRELUDE + type));
    }
    String methods =
        IntStream.range(0, statements.size())
            .mapToObj(
                i ->
                    "public static void block"
                        + i
                        + "() throws Exception {\n"
                        + statements.get(i)
                        + "}\n")
            .collect(Collectors.joining());
    files.add(
        Files.writeString(
            folder.resolve("Statements.java"),
            PRELUDE + LIBRARIES + "public class Statements {\n" + methods + "}"));

    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (StandardJavaFileManager manager =
        javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8)) {
      JavaCompiler.CompilationTask task =
          javac.getTask(
              null,
              manager,
              diagnostics,
              List.of("-Xlint:all,-path", "-d", folder.toString()),
              null,
              manager.getJavaFileObjectsFromPaths(files));
      task.setProcessors(List.of(new SlotwiseProcessor()));
      task.call();
    }
    return diagnostics.getDiagnostics().stream()
        .map(
            found ->
                (found.getSource() == null
                        ? ""
                        : Path.of(found.getSource().getName()).getFileName())
                    + ":"
                    + found.getLineNumber()
                    + ": "
                    + found.getKind().name().toLowerCase(Locale.ROOT)
                    + ": "
                    + found.getMessage(Locale.ROOT))
        .toList();
  }
}
