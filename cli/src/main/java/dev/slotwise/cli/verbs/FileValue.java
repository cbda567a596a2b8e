package dev.slotwise.cli.verbs;

import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.schema.text.Escapes;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An argument such as {@code a.sav=250}. */
record FileValue(Path file, String value) {
  /** Both sides may hold an {@code =}, so the files that exist tell where the name ends. */
  static FileValue parse(String argument, Consumer<String> remarks) {
    List<FileValue> splits =
        IntStream.range(1, argument.length())
            .filter(at -> argument.charAt(at) == '=')
            .mapToObj(at -> splitAt(argument, at))
            .flatMap(Optional::stream)
            .toList();
    List<FileValue> existing =
        splits.stream().filter(split -> Files.isRegularFile(split.file)).toList();
    if (existing.size() > 1) {
      FileValue longest = existing.get(existing.size() - 1);
      remarks.accept(
          "%s starts with the names of several files; the longest, %s, is taken."
              .formatted(Escapes.quoted(argument), longest.file));
      return longest;
    }
    return Stream.concat(existing.stream(), splits.stream())
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    Escapes.quoted(argument) + " is not a file and its value, such as a.sav=250"));
  }

  private static Optional<FileValue> splitAt(String argument, int at) {
    try {
      return Optional.of(
          new FileValue(Path.of(argument.substring(0, at)), argument.substring(at + 1)));
    } catch (InvalidPathException noName) {
      return Optional.empty();
    }
  }
}
