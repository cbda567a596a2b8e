package dev.slotwise.processor.testing;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.slotwise.processor.SlotwiseProcessor;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/**
 * Compiles sources with the processor. A source without a package line gets package {@code p} and
 * the usual imports, on its first line. A comment such as {@code // <- overlap} marks the line on
 * which that error is expected.
 */
public final class Build {
  private static final String PRELUDE =
      "package p; import dev.slotwise.*; import java.util.Optional; import static dev.slotwise.Endian.*; ";
  private static final Pattern EXPECTED = Pattern.compile("// <- ([a-z-]+)");
  private static final Pattern TAG = Pattern.compile("^\\[slotwise:([a-z-]+)]");
  private static final Pattern PACKAGE = Pattern.compile("package ([\\w.]+);");
  private static final Pattern TYPE =
      Pattern.compile("(?:interface|class|enum|record) ([\\p{L}\\w$]+)");

  private Build() {}

  public static JavaFileObject source(String text) {
    String whole =
        text.startsWith("package ") || text.startsWith("import ") ? text : PRELUDE + text;
    Matcher packageLine = PACKAGE.matcher(whole);
    Matcher type = TYPE.matcher(whole);
    assertThat(type.find()).isTrue();
    return JavaFileObjects.forSourceString(
        (packageLine.lookingAt() ? packageLine.group(1) + "." : "") + type.group(1), whole);
  }

  public static Compiler javac() {
    return Compiler.javac().withProcessors(new SlotwiseProcessor()).withOptions("-Xlint:all");
  }

  public static Compilation compile(String... sources) {
    return javac().compile(Stream.of(sources).map(Build::source).toList());
  }

  /** Asserts that the sources and their bindings compile without a warning. */
  public static Compilation assertClean(String... sources) {
    Compilation compilation = compile(sources);
    assertThat(compilation.diagnostics()).isEmpty();
    return compilation;
  }

  /** Asserts that exactly the marked errors are raised, and returns their messages. */
  public static String assertErrors(String... sources) {
    String messages = assertErrors(javac(), sources);
    if (messages.startsWith("[slotwise:")) {
      StandIns.assertTheyCompile(Stream.of(sources).map(Build::source).toList());
    }
    return messages;
  }

  public static String assertErrors(Compiler compiler, String... sources) {
    List<JavaFileObject> files = Stream.of(sources).map(Build::source).toList();
    List<String> expected = new ArrayList<>();
    for (int file = 0; file < sources.length; file++) {
      List<String> lines = sources[file].lines().toList();
      for (int line = 0; line < lines.size(); line++) {
        for (Matcher mark = EXPECTED.matcher(lines.get(line)); mark.find(); ) {
          expected.add(files.get(file).getName() + ":" + (line + 1) + " " + mark.group(1));
        }
      }
    }
    assertWithMessage("errors marked in the sources").that(expected).isNotEmpty();
    Compilation compilation = compiler.compile(files);
    String messages =
        compilation.errors().stream()
            .map(error -> error.getMessage(Locale.ROOT))
            .collect(Collectors.joining("\n"));
    assertWithMessage("%s", messages)
        .that(compilation.errors().stream().map(Build::place).toList())
        .containsExactlyElementsIn(expected);
    return messages;
  }

  /** Returns the text of a generated source, or of a schema. */
  public static String generated(Compilation compilation, String path) {
    StandardLocation location =
        path.endsWith(".java") ? StandardLocation.SOURCE_OUTPUT : StandardLocation.CLASS_OUTPUT;
    try (InputStream in =
        compilation.generatedFile(location, path).orElseThrow().openInputStream()) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Saves what a compilation made, as a folder for the class path of another. */
  public static Path save(Compilation compilation, Path folder) throws IOException {
    for (JavaFileObject file : compilation.generatedFiles()) {
      String path = file.toUri().getPath();
      if (path.startsWith("/CLASS_OUTPUT/")) {
        Path target = folder.resolve(path.substring("/CLASS_OUTPUT/".length()));
        Files.createDirectories(target.getParent());
        try (InputStream in = file.openInputStream()) {
          Files.copy(in, target, StandardCopyOption.REPLACE_EXISTING);
        }
      }
    }
    return folder;
  }

  /** Returns a compiler that sees the annotations and the given folders or jars. */
  public static Compiler javacWith(Path... classPath) {
    return javac()
        .withClasspath(
            Stream.concat(Stream.of(annotations()), Stream.of(classPath))
                .map(Path::toFile)
                .toList());
  }

  public static Path annotations() {
    return Path.of(
        java.net.URI.create(
            dev.slotwise.Layout.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString()));
  }

  private static String place(Diagnostic<? extends JavaFileObject> error) {
    Matcher tag = TAG.matcher(error.getMessage(Locale.ROOT));
    return (error.getSource() == null ? "" : error.getSource().getName())
        + ":"
        + error.getLineNumber()
        + " "
        + (tag.find() ? tag.group(1) : "javac");
  }
}
