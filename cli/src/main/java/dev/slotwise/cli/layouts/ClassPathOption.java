package dev.slotwise.cli.layouts;

import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.Escapes;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The option that says where the libraries of a layout's source lie. */
public final class ClassPathOption {
  @Option(
      names = "--class-path",
      paramLabel = "PATH",
      description =
          "The jars and folders of classes that a .java layout uses, separated by '${sys:path.separator}'.")
  private List<String> given = new ArrayList<>();

  /** Returns the jars and folders, each of which exists. */
  public List<Path> entries() {
    return given.stream()
        .flatMap(path -> Stream.of(path.split(File.pathSeparator)))
        .filter(entry -> !entry.isEmpty())
        .map(ClassPathOption::existing)
        .toList();
  }

  private static Path existing(String entry) {
    String subject = "--class-path: " + Escapes.quoted(entry);
    try {
      Path path = Path.of(entry);
      if (!Files.isDirectory(path) && !Files.isRegularFile(path)) {
        throw new BadInputException(subject + ": no such jar or folder");
      }
      return path;
    } catch (InvalidPathException e) {
      throw new BadInputException(subject + " is not a path: " + e.getReason());
    }
  }
}
