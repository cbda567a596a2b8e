package dev.slotwise.cli.layouts;

import dev.slotwise.caesar2.data.FileKind;
import dev.slotwise.cli.files.InputFile;
import dev.slotwise.cli.files.OutputFile;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.Escapes;
import dev.slotwise.processor.check.Checks;
import dev.slotwise.processor.json.SchemaFormatException;
import dev.slotwise.processor.json.SchemaReader;
import dev.slotwise.processor.problem.Problem;
import dev.slotwise.processor.schema.Layout;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipException;

/**
 * Loads a layout from a schema's JSON, a {@code .java} file, or {@code JAR_OR_DIR:qualified.Name}.
 */
public final class LayoutLoader {
  static final String SCHEMA_SUFFIX = ".slotwise.json";

  private static final int LARGEST_SCHEMA = 32 << 20;
  private static final Pattern WITH_NAME =
      Pattern.compile("(.{2,}|[.]|[^A-Z]):([\\p{javaJavaIdentifierPart}.]+)");

  private static final String WAY_OUT = "; a layout is " + LayoutOptions.FORMS;
  private static final int BYTES_TO_TELL_JSON = 256;
  private static final Pattern JSON_START = Pattern.compile("\\x{FEFF}?\\s*\\{\\s*\"");

  private record Origin(Path place, Optional<String> name) {}

  private LayoutLoader() {}

  /**
   * Returns a layout that has passed the processor's checks.
   *
   * @param classPath the jars and folders that a {@code .java} file uses, beyond our own
   */
  public static Layout load(String given, List<Path> classPath) throws IOException {
    Optional<FileKind> builtIn = Caesar2Layouts.named(given);
    if (builtIn.isPresent()) {
      return Caesar2Layouts.layoutOf(builtIn.get());
    }
    Origin origin = originOf(given);
    return fromPlace(origin.place(), origin.name(), classPath);
  }

  /** Refuses an output that is the file which the layout comes from, by any name or link. */
  public static void requireApart(OutputFile output, String given) throws IOException {
    output.requireApart(originOf(given).place());
  }

  private static Origin originOf(String given) {
    try {
      Matcher named = WITH_NAME.matcher(given);
      return named.matches() && Files.notExists(Path.of(given))
          ? new Origin(Path.of(named.group(1)), Optional.of(named.group(2)))
          : new Origin(Path.of(given), Optional.empty());
    } catch (InvalidPathException e) {
      throw new BadInputException(
          "the layout " + Escapes.quoted(given) + " is not a path: " + e.getReason());
    }
  }

  /** Returns one of the layouts in our own jar, which were checked when it was built. */
  public static Layout builtIn(Class<?> layout) throws IOException {
    try (InputStream in =
        Objects.requireNonNull(
            layout.getResourceAsStream(layout.getSimpleName() + SCHEMA_SUFFIX))) {
      return SchemaReader.fromJson(new String(in.readAllBytes(), StandardCharsets.UTF_8));
    }
  }

  private static Layout fromPlace(Path place, Optional<String> name, List<Path> classPath)
      throws IOException {
    String fileName = place.toString().toLowerCase(Locale.ROOT);
    if (Files.isDirectory(place)) {
      return fromSchema(SchemaFinder.find(place, name, place.toString()));
    }
    InputFile.sizeOf(place);
    if (fileName.endsWith(".java")) {
      return SourceLayouts.compile(place, name, classPath);
    }
    if (fileName.endsWith(".class")) {
      throw new IOException(
          place
              + ": a class file holds no layout; give the "
              + SCHEMA_SUFFIX
              + " file beside it, or the .java file");
    }
    if (name.isEmpty() && !fileName.endsWith(".jar")) {
      if (!fileName.endsWith(".json") && !beginsAsJson(place)) {
        throw new IOException(place + ": not a layout" + WAY_OUT);
      }
      return fromSchema(place);
    }
    try (FileSystem jar = FileSystems.newFileSystem(place)) {
      return fromSchema(SchemaFinder.find(jar.getPath("/"), name, place.toString()));
    } catch (ZipException | ProviderNotFoundException e) {
      throw new IOException(
          place
              + (name.isPresent()
                  ? ": not a jar, a folder or a .java file, so it takes no name after a colon"
                  : ": not a readable jar" + WAY_OUT),
          e);
    }
  }

  private static boolean beginsAsJson(Path file) throws IOException {
    return JSON_START
        .matcher(new String(InputFile.startOf(file, BYTES_TO_TELL_JSON), StandardCharsets.UTF_8))
        .lookingAt();
  }

  private static Layout fromSchema(Path file) throws IOException {
    String json =
        new String(InputFile.read(file, LARGEST_SCHEMA, "a schema"), StandardCharsets.UTF_8);
    Layout root;
    try {
      root = SchemaReader.fromJson(json);
    } catch (SchemaFormatException e) {
      throw new IOException(
          file
              + ": "
              + (json.contains("\"format\"")
                  ? e.getMessage()
                  : "not a Slotwise schema in UTF-8" + WAY_OUT),
          e);
    }
    for (Layout layout : root.withAllNested()) {
      List<Problem> problems = Checks.problemsOf(layout, List.of());
      if (!problems.isEmpty()) {
        throw new IOException(file + ": " + problems.get(0).message().replace('\n', ' '));
      }
    }
    return root;
  }
}
