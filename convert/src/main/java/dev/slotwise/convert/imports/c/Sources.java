package dev.slotwise.convert.imports.c;

import dev.slotwise.convert.imports.ImportException;
import dev.slotwise.schema.text.Escapes;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The text of the files that clang has read, for comments and line numbers. */
final class Sources {
  private static final int MEBIBYTES = 64;

  private final Path header;
  private final Map<String, SourceFile> files = new HashMap<>();
  private final Map<String, String> remarks = new TreeMap<>();

  Sources(Path header) throws IOException {
    this.header = header;
    if (!Files.isRegularFile(header)) {
      throw new ImportException("There is no file " + Escapes.printable(header.toString()) + ".");
    }
    String text = read(header);
    if (text.chars().takeWhile(c -> c != Respelling.CTRL_Z).anyMatch(c -> c == 0)) {
      throw new ImportException(
          Escapes.printable(header.toString())
              + " has NUL bytes, so it is no C source. If it is UTF-16, save it as UTF-8.");
    }
    files.put(Header.fileOf(header), new SourceFile(text));
  }

  /** Respells a file, and returns its new text if that differs. Clang has to read the same. */
  Optional<String> respell(String file) {
    Optional<String> text = Respelling.of(textOf(file));
    text.ifPresent(respelled -> files.put(file, new SourceFile(respelled)));
    return text;
  }

  String textOf(String file) {
    return fileOf(file).text();
  }

  String textOf(Extent extent) {
    return fileOf(extent.file()).textOf(extent);
  }

  /** Returns the comments before and after a declaration, as plain text. */
  String commentOn(Extent extent) {
    String comment = fileOf(extent.file()).commentOn(extent);
    if (comment.contains("\uFFFD")) {
      remarks.putIfAbsent(
          extent.file(),
          placeOf(extent)
              + "A comment is not UTF-8, so its Javadoc lacks some letters. To keep them, save the file as UTF-8.");
    }
    return comment;
  }

  /** Returns a remark for each file with a comment that could not be read. */
  List<String> remarks() {
    return List.copyOf(remarks.values());
  }

  /** As {@link #commentOn(Extent)}, without the bare number that IDA puts above each type. */
  String commentOn(Tag tag) {
    return commentOn(tag.extent()).replaceFirst("\\A\\d+(\\n+|\\z)", "");
  }

  /** Returns the start of a message, as in {@code ship.h:12: }. */
  String placeOf(Extent extent) {
    String file = extent.file().equals(Header.fileOf(header)) ? header.toString() : extent.file();
    return Escapes.printable(file) + ":" + fileOf(extent.file()).lineAt(extent.begin()) + ": ";
  }

  private SourceFile fileOf(String name) {
    return files.computeIfAbsent(name, Sources::included);
  }

  private static SourceFile included(String name) {
    try {
      Path file = Path.of(name);
      return new SourceFile(file.isAbsolute() && Files.isRegularFile(file) ? read(file) : "");
    } catch (IOException | InvalidPathException unreadable) {
      // The layouts do not depend on the text, so they only go without its comments.
      return new SourceFile("");
    }
  }

  private static String read(Path file) throws IOException {
    if (Files.size(file) > MEBIBYTES << 20) {
      throw new ImportException(
          "%s is past the limit of %s MiB for a header."
              .formatted(Escapes.printable(file.toString()), MEBIBYTES));
    }
    return Files.readString(file, StandardCharsets.ISO_8859_1);
  }
}
