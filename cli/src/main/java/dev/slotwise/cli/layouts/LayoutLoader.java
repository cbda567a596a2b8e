package dev.slotwise.cli.layouts;

import dev.slotwise.cli.files.InputFile;
import dev.slotwise.cli.files.OutputFile;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.json.SchemaReader;
import dev.slotwise.schema.text.Escapes;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Loads a layout in any of its {@link #FORMS}, and holds the option that sources need for that. */
public final class LayoutLoader {
  /** How the help describes a layout's forms. */
  public static final String FORMS =
      "a schema's JSON file, a .java, .h or .ksy file, JAR_OR_DIR:qualified.Name, or a built-in one such as png or caesar2-save";

  static final String SCHEMA_SUFFIX = ".slotwise.json";
  private static final Pattern WITH_NAME =
      Pattern.compile("(.{2,}|[.]|[^A-Z]):([\\p{javaJavaIdentifierPart}.]+)");

  private static final String WAY_OUT = "; a layout is " + FORMS;
  private static final int BYTES_TO_TELL_JSON = 256;
  private static final Pattern JSON_START =
      Pattern.compile("\\x{FEFF}?\\s*\\{\\s*\"(format|root|layouts|enums)\"");

  private record Source(Path place, Optional<String> name) {}

  @Option(
      names = "--class-path",
      paramLabel = "PATH",
      split = "${sys:path.separator}",
      description = "The jars and folders of classes that a .java layout uses.")
  private List<String> classPath = new ArrayList<>();

  @Mixin private final ImportOptions imports = new ImportOptions();

  private final BuiltIns builtIns;

  public LayoutLoader(BuiltIns builtIns) {
    this.builtIns = builtIns;
  }

  /** Returns a layout that has passed the rules. */
  public Layout load(String given) throws IOException {
    return load(List.of(given)).get(0);
  }

  /** Returns several. The options for a header or a spec apply to each that is one. */
  public List<Layout> load(List<String> given) throws IOException {
    if (given.stream()
        .flatMap(each -> placeOf(each).stream())
        .noneMatch(ImportOptions::isImportable)) {
      imports.requireUnused(String.join(" or ", given));
    }
    List<Layout> layouts = new ArrayList<>();
    for (String each : given) {
      layouts.add(loadOne(each));
    }
    return layouts;
  }

  private Layout loadOne(String given) throws IOException {
    Optional<BuiltIns.BuiltIn> builtIn = builtIns.named(given);
    if (builtIn.isPresent()) {
      return builtIn.get().layout();
    }
    Source source = sourceOf(given);
    return ImportOptions.isImportable(source.place())
        ? imports.layoutOf(source.place(), source.name())
        : fromPlace(source.place(), source.name(), libraries());
  }

  /** Returns the file or folder that a layout comes from, unless it is a built-in one. */
  public Optional<Path> placeOf(String given) {
    return builtIns.named(given).isPresent()
        ? Optional.empty()
        : Optional.of(sourceOf(given).place());
  }

  /** Returns how to compile a layout that is given as a Java file. */
  public Optional<SourceRoot> javaSourceOf(String given) {
    return placeOf(given)
        .filter(place -> !Files.isDirectory(place) && hasSuffix(place, ".java"))
        .map(place -> new SourceRoot(place, sourceOf(given).name(), libraries()));
  }

  /**
   * Returns whether a layout is given as a schema, a header or a spec, with no interface that could
   * be extended.
   */
  public boolean isSchemaAlone(String given) {
    return placeOf(given)
        .filter(
            place ->
                !Files.isDirectory(place)
                    && !hasSuffix(place, ".java")
                    && !hasSuffix(place, ".jar")
                    && (sourceOf(given).name().isEmpty() || ImportOptions.isImportable(place)))
        .isPresent();
  }

  /** Returns the jars and folders of {@code --class-path}. */
  public List<Path> libraries() {
    return classPath.stream().filter(entry -> !entry.isEmpty()).map(LayoutLoader::library).toList();
  }

  static boolean hasSuffix(Path place, String suffix) {
    return place.toString().toLowerCase(Locale.ROOT).endsWith(suffix);
  }

  /** Refuses an output that is the file which the layout comes from, by any name or link. */
  static void requireApart(OutputFile output, String given) throws IOException {
    output.requireApart(sourceOf(given).place());
  }

  private static Source sourceOf(String given) {
    Matcher named = WITH_NAME.matcher(given);
    return named.matches() && Files.notExists(pathOf(given))
        ? new Source(pathOf(named.group(1)), Optional.of(named.group(2)))
        : new Source(pathOf(given), Optional.empty());
  }

  private static Path library(String entry) {
    if (Files.notExists(pathOf(entry))) {
      throw new BadInputException(
          "--class-path: " + Escapes.quoted(entry) + ": no such jar or folder");
    }
    return pathOf(entry);
  }

  private static Path pathOf(String typed) {
    try {
      return Path.of(typed);
    } catch (InvalidPathException e) {
      throw new BadInputException(Escapes.quoted(typed) + " is not a path: " + e.getReason());
    }
  }

  private static Layout fromPlace(Path place, Optional<String> name, List<Path> classPath)
      throws IOException {
    if (Files.isDirectory(place)) {
      return SchemaReader.read(SchemaFinder.find(place, name, place.toString()));
    }
    InputFile.sizeOf(place);
    if (hasSuffix(place, ".java")) {
      return new SourceRoot(place, name, classPath)
          .compile(Map.of(), new LinkedHashSet<>())
          .layout();
    }
    if (hasSuffix(place, ".class")) {
      throw new BadInputException(
          "%s: a class file holds no layout; give the %s file beside it, or the .java file"
              .formatted(place, SCHEMA_SUFFIX));
    }
    if (name.isEmpty() && !hasSuffix(place, ".jar")) {
      if (!beginsAsJson(place)) {
        throw new BadInputException(place + ": not a Slotwise schema in UTF-8" + WAY_OUT);
      }
      return SchemaReader.read(place);
    }
    try (FileSystem jar = FileSystems.newFileSystem(place)) {
      return SchemaReader.read(SchemaFinder.find(jar.getPath("/"), name, place.toString()));
    } catch (ZipException | ProviderNotFoundException e) {
      throw new BadInputException(
          place
              + (name.isPresent()
                  ? ": not a jar, a folder or a .java file, so it takes no name after a colon"
                  : ": not a readable jar" + WAY_OUT));
    }
  }

  private static boolean beginsAsJson(Path file) throws IOException {
    return JSON_START
        .matcher(new String(InputFile.startOf(file, BYTES_TO_TELL_JSON), StandardCharsets.UTF_8))
        .lookingAt();
  }
}
