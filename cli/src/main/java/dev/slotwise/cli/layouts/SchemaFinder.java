package dev.slotwise.cli.layouts;

import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.schema.text.Suggestions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds a layout's schema among compiled classes. */
final class SchemaFinder {
  private static final int MOST_LISTED = 8;

  private SchemaFinder() {}

  /**
   * Returns the schema of the layout with that qualified or simple name; without a name, the only
   * one.
   *
   * @param place what to call {@code root} in a message
   */
  static Path find(Path root, Optional<String> name, String place) throws IOException {
    return choose(schemasIn(root), name, place);
  }

  /** Does as {@link #find}, among some of the schemas that {@link #schemasIn} gave. */
  static Path choose(Map<String, Path> schemas, Optional<String> name, String place)
      throws IOException {
    List<String> meant =
        schemas.keySet().stream()
            .filter(found -> name.isEmpty() || found.equals(flat(name.get(), found)))
            .toList();
    if (meant.isEmpty() && name.isPresent()) {
      meant =
          schemas.keySet().stream()
              .filter(found -> found.endsWith("." + name.get().replace('.', '_')))
              .toList();
    }
    if (meant.size() == 1) {
      return Objects.requireNonNull(schemas.get(meant.get(0)));
    }
    if (meant.isEmpty()) {
      Optional<String> wanted =
          name.map(typed -> typed + Suggestions.didYouMean(typed, schemas.keySet()));
      throw new BadInputException(place + ": no layout " + wanted.orElse("is in it"));
    }
    String listed = meant.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
    throw new BadInputException(
        "%s: name one of its layouts, as in %s:%s; it has %s%s"
            .formatted(
                place, place, meant.get(0), listed, meant.size() > MOST_LISTED ? " and more" : ""));
  }

  /** Returns the schemas by package and flat name, as in {@code a.b.Outer_Inner}. */
  static Map<String, Path> schemasIn(Path root) throws IOException {
    Map<String, Path> schemas = new TreeMap<>();
    Path real = root.toRealPath();
    try (Stream<Path> files = Files.walk(real)) {
      for (Path file : files.toList()) {
        String name =
            real.relativize(file).toString().replace(real.getFileSystem().getSeparator(), ".");
        if (name.endsWith(LayoutLoader.SCHEMA_SUFFIX)) {
          schemas.put(name.substring(0, name.length() - LayoutLoader.SCHEMA_SUFFIX.length()), file);
        }
      }
    }
    return schemas;
  }

  /**
   * Turns {@code a.b.Outer.Inner} into {@code a.b.Outer_Inner}, taking the package to be as long as
   * that of {@code found}.
   */
  private static String flat(String typed, String found) {
    int packageEnd = Math.min(found.lastIndexOf('.') + 1, typed.length());
    return typed.substring(0, packageEnd) + typed.substring(packageEnd).replace('.', '_');
  }
}
