package dev.slotwise.cli.files;

import dev.slotwise.cli.terminal.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds files as DOS would, so that {@code rome.sav} means {@code ROME.SAV}. */
public final class AnyCase {
  private AnyCase() {}

  /**
   * Returns the path itself if it exists, or else with each missing name, of a folder too, replaced
   * by the one that differs only in letter case. A name with no such match stays, for whoever opens
   * it to report.
   *
   * @throws IOException if several names match and none exactly
   */
  public static Path find(Path typed) throws IOException {
    Path found = Objects.requireNonNullElse(typed.getRoot(), Path.of(""));
    for (Path name : typed) {
      found = childOf(found, name);
    }
    return found;
  }

  private static Path childOf(Path folder, Path name) throws IOException {
    Path exact = folder.resolve(name);
    if (Files.exists(exact, LinkOption.NOFOLLOW_LINKS)
        || !Files.isDirectory(folder)
        || !Files.isReadable(folder)) {
      return exact;
    }
    try (Stream<Path> entries = Files.list(folder)) {
      String wanted = name.toString();
      List<Path> alike =
          entries
              .filter(e -> wanted.equalsIgnoreCase(String.valueOf(e.getFileName())))
              .sorted()
              .toList();
      if (alike.size() > 1) {
        throw new BadInputException(
            "%s could be %s; give the exact name"
                .formatted(
                    exact, alike.stream().map(Path::toString).collect(Collectors.joining(" or "))));
      }
      return alike.isEmpty() ? exact : alike.get(0);
    }
  }
}
